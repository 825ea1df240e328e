import { defineRule, type Rule } from '../../../../kernel/index.ts';
import type { Table } from '../../base/dice.ts';
import type { TurretHit } from '../../base/hooks.ts';
import { brinelock, type Brinelock } from '../../base/kit.ts';
import { CREDIT } from '../credits.ts';

const USUAL: Table<TurretHit> = { hit: { wounds: 1 }, double: { wounds: 2 } };
const CAREFUL: Table<TurretHit> = { double: { wounds: 2, forcesNoise: true } };

/** What a turret's shot does to a crew member, who may just have entered carefully. */
export const turretTable = (careful: boolean): Table<TurretHit> => (careful ? CAREFUL : USUAL);

export const turretDamage: Rule<Brinelock> = defineRule(brinelock, {
  id: 'turret-damage',
  title: 'Turret damage',
  text:
    'Roll when a turret shoots you: Hit is 1 wound, and Double 2. If you have just entered carefully, only Double ' +
    'hurts, and it forces a noise roll in place of your noise token. An intruder still takes 1 damage.',
  credit: CREDIT,
  sourceHeading: 'Turret damage',
  rulings: ['The forced noise roll is made even if other figures are in the room.'],
  modify: { turretShot: (_table, { careful }) => turretTable(careful) },
});
