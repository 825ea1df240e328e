import type { ReactElement } from 'react';
import { TEAM_COLOURS } from '../../../../games/slagpit/arena/index.ts';
import { t } from '../../../app/language.ts';
import { nameOf } from '../../words.ts';
import type { SlagpitView, BoutEvent } from '../types.ts';
import { sideName } from '../words.ts';
import styles from './banner.module.css';
import type { Show } from './use-show.ts';

function headlineOf({ type, data }: BoutEvent, view: SlagpitView): string | undefined {
  switch (type) {
    case 'round-began':
      return data.round > view.world.numbers.truceRounds ? t('Round {round}', { round: data.round }) : t('Truce');
    case 'pour-began':
      return view.world.arena.squares.some(({ kind }) => kind === 'channel') ? t('The pour!') : undefined;
    case 'turn-began': {
      if (view.seats[data.seat]?.player !== 'human') return undefined;
      const alone = view.seats.filter(({ player }) => player === 'human').length === 1;
      return alone && view.viewer === data.seat
        ? t('Your turn')
        : t('Up next: {name}', { name: nameOf(view, data.seat) });
    }
    case 'fragged':
      return t('{name} fragged', { name: nameOf(view, data.seat) });
    case 'scored': {
      const { target } = view.world;
      const arrived = data.total >= target && data.total - data.points < target;
      return arrived ? t('{side} reaches {target}', { side: sideName(view, data.side), target }) : undefined;
    }
    case 'flag':
      return t(
        '{colour, select, red {Red} other {Blue}} flag {change, select, taken {taken} dropped {dropped} captured {captured} recovered {recovered} other {returned}}',
        { colour: TEAM_COLOURS[data.team] ?? '', change: data.change },
      );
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
