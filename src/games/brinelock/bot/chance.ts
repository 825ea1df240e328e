import { must, sum, type Seat } from '../../../kernel/index.ts';
import { handSize } from '../base/hand.ts';
import { countHeld } from '../base/items.ts';
import type { Dive } from '../base/kit.ts';
import { crewOf, distance, findRoom, isInside } from '../base/station.ts';
import { goalsOf, roundsLeft, survivorsNeeded } from './outlook.ts';
import { workload } from './workload.ts';

/**
 * A logistic fit to the wins of heuristic crews of every size, from the start of each round, under the classic tuning.
 * Under the standard tuning it ranks positions rightly but runs high, so what is shown as a chance needs playouts too.
 */
const WEIGHTS = { base: 3.31, work: -5.58, wayOut: -1.85, time: 0.82, wounds: -4.28, larvae: -1.41 };

/** What a lost dive is worth at most, so that a search still prefers a near miss. */
const NEAR_MISS = 0.02;

/** The crew who win or lose with a seat. */
export function sideOf(game: Dive, seat: Seat): readonly Seat[] {
  return crewOf(game, seat).objective === null ? game.seats : [seat];
}

/** How far the crew who must yet survive are from the bell, in rooms. */
export function wayOut(game: Dive, side: readonly Seat[], inside: readonly Seat[]): number {
  const goals = goalsOf(game, game.world.objectives);
  const safe = side.filter((seat) => !isInside(game, seat) && crewOf(game, seat).state !== 'dead').length;
  const pool = must(findRoom(game, 'moon-pool'));
  const wayOf = (seat: Seat): number => 1 + distance(game, crewOf(game, seat).room, pool);
  const carriers = goals.some((goal) => goal.kind === 'carry')
    ? inside.filter((seat) => countHeld(game, seat, 'specimen') > 0)
    : [];
  const nearest = inside
    .map(wayOf)
    .sort((a, b) => a - b)
    .slice(0, Math.max(0, survivorsNeeded(goals) - safe));
  return Math.max(0, ...nearest, ...carriers.map(wayOf)) + 2 * Math.max(0, nearest.length - 1);
}

/** The measures that the weights apply to. */
function prospects(game: Dive, seat: Seat): Record<keyof typeof WEIGHTS, number> {
  const holder = crewOf(game, seat).objective === null ? null : seat;
  const side = sideOf(game, seat);
  const inside = side.filter((each) => isInside(game, each));
  const crew = inside.map((each) => crewOf(game, each));
  const each = (total: number): number => total / Math.max(1, crew.length);
  const work = workload(game, inside, holder);
  const rounds = 1 + roundsLeft(game);
  const cards = rounds * sum(inside.map((worker) => handSize(game, worker)));
  return {
    base: 1,
    work: Math.sqrt(work / (1 + cards)),
    wayOut: wayOut(game, side, inside) / rounds,
    time: Math.log(rounds),
    wounds: each(sum(crew.map(({ wounds }) => (wounds / game.content.numbers.fatalWound) ** 2))),
    larvae: each(crew.filter(({ larva }) => larva > 0).length),
  };
}

/** A seat's chance of winning, roughly. */
export function chanceOf(game: Dive, seat: Seat): number {
  const measures = prospects(game, seat);
  const { objective, state } = crewOf(game, seat);
  if (game.outcome || (objective !== null && state === 'dead')) return NEAR_MISS / (1 + measures.work);
  const odds = sum(Object.entries(WEIGHTS).map(([name, weight]) => weight * measures[name as keyof typeof WEIGHTS]));
  return NEAR_MISS + (1 - NEAR_MISS) / (1 + Math.exp(-odds));
}
