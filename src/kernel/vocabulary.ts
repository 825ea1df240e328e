// What any game's house rules are written with. The package exports all of it, so each name here is a promise.
export { must } from './data/must.ts';
export { Rng } from './data/rng.ts';
export type { Game } from './engine/game.ts';
export type { AtTable } from './parts/at-table.ts';
export { drawCards } from './parts/deck.ts';
export type { GameEvent } from './parts/event.ts';
export { done, finish, given, goto, type FrameKind, type Procedure, type Work } from './parts/frame.ts';
export { chanceOfAtLeast, chanceOn } from './parts/odds.ts';
export { option, type Option, type OptionsFor } from './parts/option.ts';
export { together, type Query } from './parts/question.ts';
export { d6, roll, rollFor, rollOn, sum, type Die } from './parts/roll.ts';
export { defineRule, type Marker, type Rule, type RuleContext } from './parts/rule.ts';
export type { RuleScene } from './parts/rule-scene.ts';
export { eachSeat, sequence } from './parts/sequence.ts';
export { sees, type Choice, type Seat, type Viewer } from './parts/types.ts';
export { capitalised, listed, msg, term, type Message, type Text } from './text/message.ts';
