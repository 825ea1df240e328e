import { defineRule, option, type Rule } from '../../../../kernel/index.ts';
import { ON_A_HIT } from '../../base/dice.ts';
import { brinelock, type Brinelock } from '../../base/kit.ts';
import { CREDIT } from '../credits.ts';

export interface TurretSiegeOptions {
  rolls: 'per-room' | 'per-intruder';
}

/** The most rolls that are made against one turret. The first hit destroys it. */
export function siegeDice(intruders: number, { rolls }: TurretSiegeOptions): number {
  return rolls === 'per-room' ? Math.min(1, intruders) : intruders;
}

export const turretSiege: Rule<Brinelock, TurretSiegeOptions> = defineRule(brinelock, {
  id: 'turret-siege',
  title: 'Turret siege',
  text: 'In the fire phase, intruders destroy the turret in their room only on a hit. Otherwise it stays as it was.',
  credit: CREDIT,
  sourceHeading: 'Intruder attack on turrets',
  rulings: ['There is one roll for the room, however many intruders are in it. An option gives each its own.'],
  options: { rolls: option.oneOf('Rolls', ['per-room', 'per-intruder']) },
  modify: {
    siege: (_siege, { intruders }, { options }) => ({ falls: ON_A_HIT, rolls: siegeDice(intruders, options) }),
  },
  table: { page: 'turrets' },
});
