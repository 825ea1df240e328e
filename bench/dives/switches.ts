import { brinelockGame } from '../../src/games/brinelock/index.ts';
import { printSwitches, type Suiting } from '../switches.ts';
import type { Seeds } from './crews.ts';

/** Rivals suit these. Every other rule is measured in co-op. */
const IN_SEMI_CO_OP = ['hack-stash', 'turret-exemption', 'turret-melee', 'item-limit', 'taped-explosives'];
/** These need more kills, larvae, fires or turrets than the default crew meets. */
const WITH_FIVE = ['larva-retreat', 'kill-experience', 'burning-slime', 'turret-repair', 'turret-melee'];

const suiting: Suiting = (rule) => {
  const isRivalry = IN_SEMI_CO_OP.includes(rule);
  const crew = WITH_FIVE.includes(rule) ? 5 : isRivalry ? 4 : 3;
  return { mode: isRivalry ? 'semi-co-op' : 'co-op', seats: Array.from({ length: crew }, () => 'heuristic' as const) };
};

export function switches(seeds: Seeds): void {
  printSwitches(brinelockGame, suiting, seeds);
}
