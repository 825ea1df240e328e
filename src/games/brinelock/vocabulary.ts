// What a house rule for Brinelock is written with. The package exports all of it, so each name here is a promise.

// Rules and their actions.
export { costOf, crewAction, MALFUNCTION, roomActionCost } from './base/action.ts';
export { baseEvents } from './base/events.ts';
export { WOUND, type Hint } from './base/hint.ts';
export type { Modifiers, Triggers } from './base/hooks.ts';
export { brinelock, type Brinelock, type CrewAction, type Dive } from './base/kit.ts';
export type { Entry, Fixture, ItemSpec, Job, Look, Objective, Progress, Threat, TurretHit } from './base/shapes.ts';
export type { DivePreview, Place, Risk } from './base/view-types.ts';
export { STATUSES } from './base/world.ts';
export type { CardId, Crew, Intruder, ItemId, Room, RoomId, SeatSet, Status, World } from './base/world.ts';
export { SHARED_MODES } from './content/modes.ts';
export {
  COLOURS,
  INTRUDER_KINDS,
  type Colour,
  type IntruderKind,
  type RoomKind,
  type Token,
} from './content/schema.ts';

// Dice.
export { rollAgain } from './base/attack.ts';
export { ALWAYS, attackDie, consult, FACES, HIT_FACES, meanOf, NEVER, ON_A_HIT, onFaces } from './base/dice.ts';
export { TABLE_FACES, type AttackFace, type Table } from './base/dice.ts';

// The station, who is where, and who knows what.
export { blast, setFire } from './base/fire.ts';
export { ROOMS } from './base/layout.ts';
export { addNoise, rollNoise } from './base/noise.ts';
export { cardOfRoom, distance, exitsOf, findRoom, isFaceUp, isFlooded, roomAt, roomOf } from './base/station.ts';
export { crewIn, crewOf, findIntruder, inCombat, intrudersIn, isIn, isInside } from './base/station.ts';
export { EVERYONE, knows, only } from './base/station.ts';
export { moveGauge } from './base/tide.ts';
export { aimsAt, setTurret, TURRET } from './base/turrets.ts';

// Crew and intruders.
export { contaminate, heal, slime, wash, wound } from './base/harm.ts';
export { damageIntruder, moveIntruder, placeIntruder, retreatIntruder } from './base/intruders.ts';
export { spawnIntruder } from './base/brood.ts';
export { moveCrew, pushCrew } from './base/move.ts';

// Cards, items and objectives.
export { useUp } from './base/effect-actions.ts';
export { craft } from './base/effects/working.ts';
export { loadOf } from './base/forfeits.ts';
export { discard, draw, payment, purse } from './base/hand.ts';
export { countHeld, drawItems, giveCards, heldIds, holds, isHeavy, show, spend } from './base/items.ts';
export { describeDrop, drop, layDown, pickUp, withinReach, type Drop } from './base/items.ts';
export { lockerOf, openLocker } from './base/lockers.ts';
export { objectiveSwap } from './base/objective-swap.ts';
export { isMet } from './base/objectives.ts';

// Words.
export { woundsInWords } from './base/harm.ts';
export { cardOf, itemOf, statusInWords, theItem, theRoom } from './base/words.ts';
