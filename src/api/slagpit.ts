// What a house rule for Slagpit is written with. Every name here is a promise. The hooks are `Modifiers` and `Triggers`.
export { distance, edgeAt, neighbour, squareName, tileAt } from '../games/slagpit/arena/index.ts';
export type { Arena, Direction, Square, Team } from '../games/slagpit/arena/index.ts';
export { damage, wound } from '../games/slagpit/base/combat/wounds.ts';
export { fighterOf, isFree, seatAt, sideOf } from '../games/slagpit/base/fighters.ts';
export { heal, healingsOf } from '../games/slagpit/base/healing.ts';
export type { Hint } from '../games/slagpit/base/hints.ts';
export type { Modifiers, Triggers } from '../games/slagpit/base/hooks.ts';
export { slagpit, type Bout, type Slagpit } from '../games/slagpit/base/kit.ts';
export type { PitPreview } from '../games/slagpit/base/preview.ts';
export { award } from '../games/slagpit/base/score.ts';
export type { Award, Ban, Cause, Deed, Frag, Hazard, Healing, Shot } from '../games/slagpit/base/terms.ts';
export type { Fighter, World } from '../games/slagpit/base/world.ts';
export type { Gun, Source } from '../games/slagpit/content/content.ts';
export { slagpitGame } from '../games/slagpit/index.ts';
