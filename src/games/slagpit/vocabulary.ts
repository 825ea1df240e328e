// What a house rule for Slagpit is written with. The package exports all of it, so each name here is a promise.
export type { Hint } from './base/hints.ts';
export type { Modifiers, Triggers } from './base/hooks.ts';
export { slagpit, type Bout, type Slagpit } from './base/kit.ts';
export type { Award, Ban, Cause, Deed, Frag, Hazard, Healing, Shot, Volley } from './base/terms.ts';
export type { Fighter, World } from './base/world.ts';

// The arena.
export { DIRECTIONS, distance, edgeAt, neighbour, opposite, pointOf, squareName, tileAt } from './arena/index.ts';
export { inArc, lineOfFire, sidesEntered } from './arena/index.ts';
export type { Arena, AutomaticKind, Direction, Laser, Mount, MountKind, Square, Team } from './arena/index.ts';
export { oncePerBoard } from './base/board/board.ts';

// Fighters, and moving them.
export { stepThrough } from './base/actions/moving-gear.ts';
export { fighterOf, isFree, seatAt, sideOf, squareOf } from './base/fighters.ts';
export { spawnFighter } from './base/flow/spawn.ts';
export { moveFighter, pushFighter } from './base/movement/travel.ts';

// Harm and healing.
export { frag } from './base/combat/frag.ts';
export { blast } from './base/combat/strike.ts';
export { damage, wound } from './base/combat/wounds.ts';
export { heal, healingsOf } from './base/healing.ts';
export { endure } from './base/movement/travel.ts';

// Guns.
export { canTarget, chanceToHit, shotOf, targetsOf } from './base/combat/aim.ts';
export { withMountCover } from './base/combat/cover.ts';
export { shoot } from './base/combat/shoot.ts';
export { makeGun } from './base/guns.ts';

// Cards.
export { discard, giveCard, playGear } from './base/cards.ts';
export { gearOf, weaponOf } from './base/fighters.ts';
export { BLOOD, type Card, type Gear, type Gun, type Source, type Weapon } from './content/content.ts';

// Flags and scores.
export { isCarrier, recoverFlag, releaseFlags } from './base/flags.ts';
export { award, relationIn, type Relation } from './base/score.ts';

// What players are told.
export { describeVolley } from './base/combat/describe.ts';
export { oddsOfAll } from './base/combat/odds.ts';
export { squaresEntered } from './base/movement/describe.ts';
export type { BoutPreview, BoutPreview as PitPreview } from './base/preview.ts';
export { cardName, colourOf, healingName, placeName, targetName } from './base/wording.ts';
