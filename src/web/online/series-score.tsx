import type { ReactElement } from 'react';
import type { RoomView } from '../../protocol/index.ts';
import { t } from '../app/language.ts';

export function SeriesScore({ room: { series, members } }: { room: RoomView }): ReactElement | null {
  if (!series) return null;
  const scores = series.scores
    .toSorted((a, b) => b.wins - a.wins)
    .map(({ member, name, wins }) => `${members.find(({ id }) => id === member)?.name ?? name}\u00A0${wins}`)
    .join(', ');
  return (
    <p>{t('Wins after {games, plural, one {# game} other {# games}}: {scores}', { games: series.games, scores })}</p>
  );
}
