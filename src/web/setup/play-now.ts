import type { Playable } from '../games/load.ts';
import { tickedIn } from '../rules/choice.ts';
import { draftOf, requestOf, type Unseeded } from './draft.ts';

/** The game that one tap on the front page starts. */
export function playNow({ definition, screen: { quickStart, notForNewcomers = [] } }: Playable): Unseeded {
  const rules = tickedIn(definition, { rules: 'all' }).filter((id) => !notForNewcomers.includes(id));
  return requestOf(definition, draftOf(definition, { ...quickStart, rules }));
}
