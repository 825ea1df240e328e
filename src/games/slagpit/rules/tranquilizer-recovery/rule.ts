import { defineRule, msg, type Rule } from '../../../../kernel/vocabulary.ts';
import { fighterOf, slagpit, type Healing, type Slagpit } from '../../vocabulary.ts';
import { CREDITS } from '../credits.ts';
import { scene } from './scene.ts';

/** Every way to split an amount of healing between health and speed that wastes no more than it must. */
export function recoveries(amount: number, lostHealth: number, lostSpeed: number): Healing[] {
  const used = Math.min(amount, lostHealth + lostSpeed);
  const splits = Array.from({ length: used + 1 }, (_, speed) => ({ health: used - speed, speed }));
  return used === 0 ? [] : splits.filter(({ health, speed }) => health <= lostHealth && speed <= lostSpeed);
}

export const tranquilizerRecovery: Rule<Slagpit> = defineRule(slagpit, {
  id: 'tranquilizer-recovery',
  title: 'Tranquilizer recovery',
  text: msg('Any healing may give back speed that you lost to the dart gun in place of health, point for point.'),
  credit: CREDITS.mantuano,
  sourceHeading: "Recovering from the Tranquilizer Gun's Effects",
  rulings: [
    msg('You may split the healing between health and speed.'),
    msg('You may take a blood counter at full health, if you have speed to regain.'),
  ],
  modify: {
    healings(healings, { seat, amount }, { game }) {
      const { build, health, slowed } = fighterOf(game, seat);
      return slowed > 0 ? recoveries(amount, build.health - health, slowed) : healings;
    },
  },
  scene,
  table: {
    page: 'referees',
    text: 'Any healing may give back speed that you lost to the tranquilizer gun in place of health, point for point.',
  },
});
