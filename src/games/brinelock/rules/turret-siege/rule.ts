import { defineRule, msg, option, type Rule } from '../../../../kernel/vocabulary.ts';
import { brinelock, ON_A_HIT, type Brinelock } from '../../vocabulary.ts';
import { CREDIT } from '../credits.ts';
import remix from './remix.json' with { type: 'json' };
import { scene } from './scene.ts';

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
  text: msg(
    'In the fire phase, intruders destroy the turret in their room only on a hit. Otherwise it stays as it was.',
  ),
  credit: CREDIT,
  sourceHeading: 'Intruder attack on turrets',
  rulings: [
    msg(
      'There is one roll for {rolls, select, per_intruder {each intruder in the room} ' +
        'other {the room, however many intruders are in it}}.',
    ),
  ],
  options: { rolls: option.oneOf('Rolls', ['per-room', 'per-intruder']) },
  modify: {
    siege: (_siege, { intruders }, { options }) => ({ falls: ON_A_HIT, rolls: siegeDice(intruders, options) }),
  },
  scene,
  remix,
  table: { page: 'turrets' },
});
