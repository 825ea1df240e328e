import { option, type OptionsFor } from '../../../../kernel/vocabulary.ts';
import { aimsAt, FACES, HIT_FACES, type AttackFace, type Status, type Table } from '../../vocabulary.ts';

export const TRAP_SETS = ['grey', 'silver', 'black'] as const;
export type TrapSet = (typeof TRAP_SETS)[number];

export type DisarmResult = 'disarmed' | 'goes-off' | 'nothing';

export interface BoobyTrapsOptions {
  recipe: readonly ('grenade' | 'molotov')[];
  recipePart: 'spare-parts' | 'tool-kit' | 'duct-tape' | 'flare';
  placeCost: number;
  pickUpCost: number;
  carefulFaces: readonly AttackFace[];
  ownerReveals: boolean;
  damageMiss: number;
  damageGraze: number;
  damageHit: number;
  damageDouble: number;
  disarmMiss: DisarmResult;
  disarmGraze: DisarmResult;
  disarmHit: DisarmResult;
  disarmDouble: DisarmResult;
}

export const TRAP_OPTIONS: OptionsFor<BoobyTrapsOptions> = {
  recipe: option.someOf('A trap is crafted from one of', ['grenade', 'molotov'], ['grenade', 'molotov']),
  recipePart: option.oneOf('The other item of the recipe', ['spare-parts', 'tool-kit', 'duct-tape', 'flare']),
  placeCost: option.integer('Cards to place a trap', 1, 0, 3),
  pickUpCost: option.integer('Cards to pick up a disarmed trap', 1, 0, 3),
  carefulFaces: option.someOf('Faces on which a careful entry sets it off', FACES, HIT_FACES),
  ownerReveals: option.flag("The placer's own entry reveals it", true),
  damageMiss: option.integer('Damage on Miss', 0, 0, 8),
  damageGraze: option.integer('Damage on Graze', 1, 0, 8),
  damageHit: option.integer('Damage on Hit', 2, 0, 8),
  damageDouble: option.integer('Damage on Double', 3, 0, 8),
  disarmMiss: option.oneOf('Disarming, on Miss', ['nothing', 'disarmed', 'goes-off']),
  disarmGraze: option.oneOf('Disarming, on Graze', ['disarmed', 'goes-off', 'nothing']),
  disarmHit: option.oneOf('Disarming, on Hit', ['goes-off', 'disarmed', 'nothing']),
  disarmDouble: option.oneOf('Disarming, on Double', ['goes-off', 'disarmed', 'nothing']),
};

/** Whether a trap goes off for one who enters its room. */
export function trapTargets(status: Status, figure: 'placer' | 'crew' | 'intruder'): boolean {
  return figure !== 'placer' && aimsAt(status, figure);
}

/** What each figure in the room takes when a trap goes off. */
export function trapDamage({ damageMiss, damageGraze, damageHit, damageDouble }: BoobyTrapsOptions): Table<number> {
  return { miss: damageMiss, graze: damageGraze, hit: damageHit, double: damageDouble };
}

export function disarmTable(options: BoobyTrapsOptions): Table<DisarmResult> {
  return { miss: options.disarmMiss, graze: options.disarmGraze, hit: options.disarmHit, double: options.disarmDouble };
}
