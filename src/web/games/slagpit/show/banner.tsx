import type { ReactElement } from 'react';
import { TEAM_COLOURS } from '../../../../games/slagpit/arena/index.ts';
import { nameOf } from '../../words.ts';
import type { SlagpitView, BoutEvent } from '../types.ts';
import { sideName } from '../words.ts';
import styles from './banner.module.css';
import type { Show } from './use-show.ts';

function headlineOf({ type, data }: BoutEvent, view: SlagpitView): string | undefined {
  switch (type) {
    case 'round-began':
      return `Round ${data.round}`;
    case 'pour-began':
      return view.world.arena.squares.some(({ kind }) => kind === 'channel') ? 'The pour!' : undefined;
    case 'turn-began': {
      if (view.seats[data.seat]?.player !== 'human') return undefined;
      const alone = view.seats.filter(({ player }) => player === 'human').length === 1;
      return alone && view.viewer === data.seat ? 'Your turn' : `Up next: ${nameOf(view, data.seat)}`;
    }
    case 'fragged':
      return `${nameOf(view, data.seat)} fragged`;
    case 'scored': {
      const { target } = view.world;
      const arrived = data.total >= target && data.total - data.points < target;
      return arrived ? `${sideName(view, data.side)} reaches ${target}` : undefined;
    }
    case 'flag':
      return `${TEAM_COLOURS[data.team]} flag ${data.change}`;
    default:
      return undefined;
  }
}

/** A headline across the arena for the big moments. The log says the same to screen readers. */
export function Banner({ view, show }: { view: SlagpitView; show: Show }): ReactElement | null {
  const latest = show.played.findLast(({ cue }) => headlineOf(cue, view));
  if (!latest) return null;
  return (
    <div key={latest.key} className={styles.banner} data-type={latest.cue.type} aria-hidden>
      {headlineOf(latest.cue, view)}
    </div>
  );
}
