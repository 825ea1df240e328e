import type { Playable } from '../games/load.ts';
import { tickedIn } from '../rules/choice.ts';
import { draftOf, requestOf, type Unseeded } from './draft.ts';
import { ladderOf } from './ladder.ts';

/** The game that one tap on the front page starts: with the `first` few rules of its ladder, or else with all. */
export function playNow(playable: Playable, first?: number): Unseeded {
  const {
    definition,
    screen: { quickStart, notForNewcomers = [] },
  } = playable;
  const rules =
    first === undefined
      ? tickedIn(definition, { rules: 'all' }).filter((id) => !notForNewcomers.includes(id))
      : ladderOf(playable)
          .slice(0, first)
          .map(({ id }) => id);
  return requestOf(definition, draftOf(definition, { ...quickStart, rules }));
}
