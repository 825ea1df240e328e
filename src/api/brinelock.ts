// What a house rule for Brinelock is written with. Every name here is a promise. The hooks are `Modifiers` and `Triggers`.
export { crewAction } from '../games/brinelock/base/action.ts';
export { ALWAYS, attackDie, NEVER, ON_A_HIT, onFaces } from '../games/brinelock/base/dice.ts';
export type { AttackFace, Table } from '../games/brinelock/base/dice.ts';
export { setFire } from '../games/brinelock/base/fire.ts';
export { draw } from '../games/brinelock/base/hand.ts';
export { heal, slime, wound } from '../games/brinelock/base/harm.ts';
export type { Hint } from '../games/brinelock/base/hint.ts';
export type { Modifiers, Triggers } from '../games/brinelock/base/hooks.ts';
export { damageIntruder } from '../games/brinelock/base/intruders.ts';
export { drawItems, giveCards, holds } from '../games/brinelock/base/items.ts';
export { brinelock, type Brinelock, type Dive } from '../games/brinelock/base/kit.ts';
export { addNoise } from '../games/brinelock/base/noise.ts';
export { crewIn, crewOf, exitsOf, intrudersIn, isFlooded, roomAt } from '../games/brinelock/base/station.ts';
export type { DivePreview } from '../games/brinelock/base/view-types.ts';
export type { Crew, Intruder, Room, RoomId, World } from '../games/brinelock/base/world.ts';
export { brinelockGame } from '../games/brinelock/index.ts';
