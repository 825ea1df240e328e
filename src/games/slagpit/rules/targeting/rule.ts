import { defineRule, msg, type Rule } from '../../../../kernel/vocabulary.ts';
import { slagpit, type Slagpit } from '../../vocabulary.ts';
import { CREDITS } from '../credits.ts';
import remix from './remix.json' with { type: 'json' };
import { scene } from './scene.ts';

const REACH_PER_DIE = 6;

/** The farthest square that the best roll of some accuracy dice hits. */
export function reachOf(accuracyDice: number): number {
  return accuracyDice * REACH_PER_DIE;
}

export const targeting: Rule<Slagpit> = defineRule(slagpit, {
  id: 'targeting',
  title: 'Targeting',
  text: msg(
    'You cannot aim at a square that your best roll would miss: your reach is 6 squares for every accuracy die. A weapon that always hits, or adds a die, reaches farther.',
  ),
  credit: CREDITS.mantuano,
  sourceHeading: 'Targeting',
  modify: {
    mayTarget: (legal, { shot, distance }) =>
      legal && (distance <= reachOf(shot.accuracy) || shot.gun.alwaysHits === true),
  },
  scene,
  remix,
  table: { page: 'referees' },
});
