import { defineRule, msg, option, type Rule } from '../../../../kernel/vocabulary.ts';
import { brinelock, type Brinelock, type Table, type TurretHit } from '../../vocabulary.ts';
import { CREDIT } from '../credits.ts';
import remix from './remix.json' with { type: 'json' };
import { scene } from './scene.ts';

export interface TurretDamageOptions {
  hit: number;
  double: number;
}

/** What a turret's shot does to a crew member, who may just have entered carefully. */
export function turretTable(careful: boolean, { hit, double }: TurretDamageOptions): Table<TurretHit> {
  return careful
    ? { double: { wounds: double, forcesNoise: true } }
    : { hit: { wounds: hit }, double: { wounds: double } };
}

export const turretDamage: Rule<Brinelock, TurretDamageOptions> = defineRule(brinelock, {
  id: 'turret-damage',
  title: 'Turret damage',
  text: msg(
    'Roll when a turret shoots you: Hit is {hit, plural, one {# wound} other {# wounds}}, and Double {double}. ' +
      'If you have just entered carefully, only Double hurts, and it forces a noise roll in place of your noise token. ' +
      'An intruder still takes 1 damage.',
  ),
  credit: CREDIT,
  sourceHeading: 'Turret damage',
  rulings: [msg('The forced noise roll is made even if other figures are in the room.')],
  options: { hit: option.integer('Wounds on Hit', 1, 1, 4), double: option.integer('Wounds on Double', 2, 1, 4) },
  modify: { turretShot: (_table, { careful }, { options }) => turretTable(careful, options) },
  scene,
  remix,
  table: {
    page: 'turrets',
    text: msg(
      'Roll when a turret shoots you. The face with 1 hit deals {hit, plural, one {# wound} other {# wounds}}, and the ' +
        'face with 2 hits deals {double}. If you have just entered carefully, only 2 hits hurts, and it forces a noise roll ' +
        'in place of your noise token. An intruder still takes 1 damage.',
    ),
    options: { hit: { label: 'Wounds on 1 hit' }, double: { label: 'Wounds on 2 hits' } },
  },
});
