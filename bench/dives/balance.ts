import type { Dive } from '../../src/games/brinelock/base/kit.ts';
import { must } from '../../src/kernel/index.ts';
import { pairedRates } from '../../src/lab/statistics.ts';
import { carefulMeetings, play, rate, sampleOf, span, type Seeds } from './crews.ts';

const won = ({ outcome }: Dive): boolean => must(outcome).winners.length > 0;

const hasHack = ({ state }: Dive): boolean => (state.rules['deep-hack'] as { won: unknown[] }).won.length > 0;

function figuresOf(dives: readonly Dive[]): Record<string, string> {
  const deaths = dives.flatMap(({ world }) => world.crew.flatMap(({ death }) => death ?? []));
  return {
    wins: rate(dives.map(won)),
    'deaths by intruder, larva or melee': rate(deaths.map((cause) => ['intruder', 'larva', 'melee'].includes(cause))),
    'dives with a hack': rate(dives.map(hasHack)),
    rounds: sampleOf(dives.map(({ world }) => world.round)).mean.toFixed(1),
  };
}

/** How much more often the first dives are won than the second, on the same seeds. */
function gain(dives: readonly Dive[], others: readonly Dive[]): string {
  const sample = sampleOf(dives.map((dive, index) => Number(won(dive)) - Number(won(must(others[index])))));
  return span(sample.mean, pairedRates(sample));
}

export function heuristicCrews(seeds: Seeds, crews: readonly number[]): void {
  for (const crew of crews) {
    const dives = play(seeds, crew, { player: 'heuristic' });
    console.log({
      crew,
      ...figuresOf(dives),
      'gain over never hacking': gain(
        dives,
        play(seeds, crew, { player: 'heuristic', habits: { 'deep-hack': 'never' } }),
      ),
      'careful dives that meet an intruder': rate(carefulMeetings(seeds, crew)),
      'wins with no rules': rate(play(seeds, crew, { player: 'heuristic' }, 'none').map(won)),
      'random wins': rate(play(seeds, crew, { player: 'random' }).map(won)),
    });
  }
}

export function searchCrews(seeds: Seeds, crews: readonly number[]): void {
  for (const crew of crews) {
    const dives = play(seeds, crew, { player: 'search' });
    console.log({
      crew,
      ...figuresOf(dives),
      'gain over the heuristic': gain(dives, play(seeds, crew, { player: 'heuristic' })),
    });
  }
}
