// What a house rule sets a hacking puzzle with. The package exports all of it, so each name here is a promise.
export { COLUMNS, ROWS } from './box.ts';
export { LIKENESSES } from './deduction.ts';
export { hackClock, hackMoveSchema, hackObstacle, hackRefusal, openHack, playHack, redealHack } from './hack.ts';
export type { Hack, HackMove } from './hack.ts';
export { DIFFICULTIES, PUZZLES, SECONDS, TIMINGS, type Difficulty, type HackSettings } from './settings.ts';
export { viewHack, type HackView } from './view.ts';
