import { botStream, playOut } from '../../src/bots/play.ts';
import { traitsOf } from '../../src/games/brinelock/base/action.ts';
import type { Dive } from '../../src/games/brinelock/base/kit.ts';
import { crewOf, inCombat } from '../../src/games/brinelock/base/station.ts';
import { heuristic } from '../../src/games/brinelock/bot/index.ts';
import { brinelockGame } from '../../src/games/brinelock/index.ts';
import { createSetup, Edition, Game, must } from '../../src/kernel/index.ts';
import type { Choice, Decision, RuleSelection, SeatSetup } from '../../src/kernel/index.ts';
import { Sample, wilson, type Interval } from '../../src/lab/statistics.ts';

export const CREWS: readonly number[] = [1, 2, 3, 4, 5];

export interface Seeds {
  readonly games: number;
  readonly firstSeed: number;
}

type Bot = Pick<SeatSetup, 'player' | 'habits'>;

function overSeeds<V>(
  { games, firstSeed }: Seeds,
  crew: number,
  bot: Bot,
  rules: RuleSelection,
  run: (game: Dive, seed: number) => V,
): V[] {
  const seats = Array.from({ length: crew }, () => ({ ...bot, level: 'easy' as const }));
  const setup = createSetup(brinelockGame, { seed: 0, mode: crew === 1 ? 'solo' : 'co-op', seats, rules });
  const edition = new Edition(brinelockGame, setup);
  return Array.from({ length: games }, (_, index) => run(Game.start(edition, firstSeed + index), firstSeed + index));
}

export function play(seeds: Seeds, crew: number, bot: Bot, rules: RuleSelection = 'all'): Dive[] {
  return overSeeds(seeds, crew, bot, rules, (game, seed) => {
    playOut(game, botStream(seed));
    return game;
  });
}

/** Whether a choice makes no noise on purpose, and risks no roll for it. */
function isQuiet(game: Dive, { kind, seat }: Decision, choice: Choice): boolean {
  const effect = kind === 'turn' ? traitsOf(game, choice).effect?.(game, seat, choice) : undefined;
  return effect?.kind === 'move' ? effect.careful === true || effect.silent === true : effect?.kind !== 'lure';
}

/** For each seed, whether a crew that makes only quiet choices still comes to share a room with an intruder. */
export function carefulMeetings(seeds: Seeds, crew: number): boolean[] {
  return overSeeds(seeds, crew, { player: 'heuristic' }, 'all', (game, seed) => {
    const rng = botStream(seed);
    while (!game.outcome) {
      // A larva that burrows in as it appears has left the board by the next decision.
      if (game.seats.some((seat) => inCombat(game, seat) || crewOf(game, seat).larva > 0)) return true;
      const open = must(game.decisions[0]);
      const decision = { ...open, choices: open.choices?.filter((choice) => isQuiet(game, open, choice)) };
      game.choose(open, heuristic.choose({ decision, rng, imagine: () => game }));
    }
    return false;
  });
}

export function sampleOf(values: readonly (number | boolean)[]): Sample {
  const sample = new Sample();
  for (const value of values) sample.add(Number(value));
  return sample;
}

const percent = (share: number): string => (100 * share).toFixed(0);
export const span = (mean: number, { low, high }: Interval): string =>
  `${percent(mean)} (${percent(low)} to ${percent(high)})`;

export function rate(values: readonly boolean[]): string {
  const sample = sampleOf(values);
  return span(sample.mean, wilson(sample));
}
