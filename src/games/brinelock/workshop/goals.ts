// What the goal of a rule's objective speaks of, which is all that a bot knows of how to meet it.
import type { Seat } from '../../../kernel/index.ts';
import { termsIn, type Filling } from '../../../workshop/index.ts';
import type { Dive } from '../base/kit.ts';
import { isMet, objectiveOf } from '../base/objectives.ts';
import type { Objective } from '../base/shapes.ts';
import { crewOf } from '../base/station.ts';

const subjects = new WeakMap<Objective['progress'], readonly string[]>();

export function noteGoal(progress: Objective['progress'], goal: Filling | undefined): void {
  subjects.set(
    progress,
    termsIn(goal).map(({ word }) => word),
  );
}

/** The words, picks and names in the goals that a seat has still to meet. */
export function wantedBy(game: Dive, seat: Seat): Set<string> {
  const { objective } = crewOf(game, seat);
  const [ids, holder] = objective === null ? [game.world.objectives, null] : [[objective], seat];
  return new Set(
    ids.flatMap((id) => {
      const wanted = subjects.get(objectiveOf(game, id).progress);
      return wanted && !isMet(game, id, holder) ? wanted : [];
    }),
  );
}
