// How often crews of bots win Brinelock: `node scripts/bench.js dives [heuristic|search] [dives for each crew size]`.
import { botStream, playOut } from '../src/bots/play.ts';
import { swapQuestion } from '../src/games/brinelock/base/objectives.ts';
import { brinelockGame } from '../src/games/brinelock/index.ts';
import { thresholdsFor } from '../src/games/brinelock/rules/kill-experience.ts';
import { skullsOf } from '../src/games/brinelock/rules/skull-tokens.ts';
import type { Dive } from '../src/games/brinelock/base/kit.ts';
import { createSetup, Edition, Game, must, type Player, type RuleSelection } from '../src/kernel/index.ts';
import { pairedRates, Sample, wilson, type Interval } from '../src/lab/statistics.ts';

const CREWS = [1, 2, 3, 4, 5];
const [study = 'heuristic', count] = process.argv.slice(2);
const dives = Number(count ?? (study === 'search' ? 40 : 400));

function play(crew: number, player: Player, rules: RuleSelection, prepare?: (game: Dive) => void): Dive[] {
  const seats = Array.from({ length: crew }, () => ({ player, level: 'easy' as const }));
  const setup = createSetup(brinelockGame, { seed: 0, mode: crew === 1 ? 'solo' : 'co-op', seats, rules });
  const edition = new Edition(brinelockGame, setup);
  return Array.from({ length: dives }, (_, seed) => {
    const game = Game.start(edition, seed);
    prepare?.(game);
    const anyKind: unknown = game;
    playOut(anyKind as Game, botStream(seed));
    return game;
  });
}

/** Swaps the first objective for The Hunter, and declines any other swap. */
function dealHunter(game: Dive): void {
  for (
    let decision = must(game.decisions[0]);
    decision.kind === swapQuestion.kind;
    decision = must(game.decisions[0])
  ) {
    const isHunter = 'objective' in decision.fields && decision.fields.objective === 'the-hunter';
    game.choose(decision, decision.choices?.[Number(isHunter)]);
  }
}

function sampleOf(values: readonly (number | boolean)[]): Sample {
  const sample = new Sample();
  for (const value of values) sample.add(Number(value));
  return sample;
}

const won = ({ outcome }: Dive): boolean => must(outcome).winners.length > 0;
const percent = (share: number): string => (100 * share).toFixed(0);
const span = (mean: number, { low, high }: Interval): string =>
  `${percent(mean)} (${percent(low)} to ${percent(high)})`;

function rate(values: readonly boolean[]): string {
  const sample = sampleOf(values);
  return span(sample.mean, wilson(sample));
}

function heuristicCrews(): void {
  for (const crew of CREWS) {
    const all = play(crew, 'heuristic', 'all');
    const hunts = play(crew, 'heuristic', 'all', dealHunter);
    console.log({
      crew,
      'all rules': rate(all.map(won)),
      'no rules': rate(play(crew, 'heuristic', 'none').map(won)),
      random: rate(play(crew, 'random', 'all').map(won)),
      'first extra die': rate(hunts.map((game) => skullsOf(game) >= must(thresholdsFor(game.mode)[0]))),
      'wins after the third flood': rate(all.filter(won).map(({ world }) => world.floods >= 3)),
      rounds: sampleOf(all.map(({ world }) => world.round)).mean.toFixed(1),
    });
  }
}

function searchCrews(): void {
  const gains = CREWS.flatMap((crew) => {
    const heuristic = play(crew, 'heuristic', 'all').map(won);
    const search = play(crew, 'search', 'all').map(won);
    console.log({ crew, heuristic: rate(heuristic), search: rate(search) });
    return crew === 1 ? [] : search.map((win, seed) => Number(win) - Number(heuristic[seed]));
  });
  const sample = sampleOf(gains);
  console.log({ 'gain in co-op': span(sample.mean, pairedRates(sample)) });
}

console.log(`Per cent, with 95% intervals, over seeds 0 to ${dives - 1} for each crew.`);
if (study === 'search') searchCrews();
else heuristicCrews();
