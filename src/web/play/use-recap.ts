import { useState } from 'react';
import { inOwnWords, t } from '../app/language.ts';
import type { Story } from '../games/screen.ts';
import type { Snapshot } from '../match/client.ts';
import { follow, highlightsOf, recapOf, type Glimpse, type Trail } from './recap.ts';

export interface Told {
  readonly lines: readonly string[];
  /** What a replay of it shows. */
  readonly glimpses: readonly Glimpse[];
}

/** What to tell the viewer as the game comes back to them. It lasts until their next choice. */
export function useRecap(story: Story, snapshot: Snapshot): Told | undefined {
  const { view, log, seats } = snapshot;
  const [seen, setSeen] = useState<{ snapshot?: Snapshot; trails: ReadonlyMap<unknown, Trail> }>({ trails: new Map() });
  if (seen.snapshot !== snapshot) {
    setSeen({ snapshot, trails: new Map(seats.map((seat) => [seat, follow(seen.trails.get(seat), view, log, seat)])) });
    return undefined;
  }
  const seat = view.viewer;
  const trail = seen.trails.get(seat);
  if (typeof seat !== 'number' || !trail?.isAwaited || trail.from === log.length) return undefined;
  const { own, news } = recapOf(story, log.slice(trail.from), seat);
  if (own.length === 0 && !trail.othersPlayed) return undefined;
  const lines = [...own, ...news].map((event) => inOwnWords(event).text);
  return {
    lines: own.length > 0 ? lines : [t('Nothing happened to you.'), ...lines],
    glimpses: highlightsOf(story, trail, log, seat),
  };
}
