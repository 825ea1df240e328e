import type { Outcome } from '../../kernel/index.ts';
import type { Series } from '../../protocol/index.ts';
import type { Lobby } from '../store/records.ts';

/** The room's series, with its own game counted. A person keeps their score through a change of seat or name. */
export function seriesAfter({ series, seats, members }: Readonly<Lobby>, { winners }: Outcome): Series {
  const scores = [...(series?.scores ?? [])];
  seats.forEach(({ name }, seat) => {
    const member = members.find((each) => each.seat === seat)?.id ?? null;
    const known = scores.findIndex((score) => score.member === member && (member !== null || score.name === name));
    const wins = (scores[known]?.wins ?? 0) + Number(winners.includes(seat));
    scores[known < 0 ? scores.length : known] = { member, name, wins };
  });
  return { games: (series?.games ?? 0) + 1, scores };
}
