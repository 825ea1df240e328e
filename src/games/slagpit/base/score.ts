import { msg } from '../../../kernel/index.ts';
import { events } from './events.ts';
import { sideOf } from './fighters.ts';
import type { Bout } from './kit.ts';
import type { Award, Deed, Frag } from './terms.ts';

/** Adds points, which may be negative, to a side's score. */
export function award(game: Bout, { side, points, reason }: Award): void {
  const { scores } = game.world;
  const total = (scores[side] ?? 0) + points;
  scores[side] = total;
  game.emit(events.scored, { side, points, total, reason });
}

export type Relation = 'opponent' | 'team-mate' | 'self' | 'nobody';

/** Who a frag’s victim is to whoever is credited: `opponent`, `team-mate`, `self` or `nobody`. */
export function relationIn(game: Bout, { seat, by }: Frag): Relation {
  if (by === null) return 'nobody';
  if (by === seat) return 'self';
  return sideOf(game, by) === sideOf(game, seat) ? 'team-mate' : 'opponent';
}

const fragsScore = ({ mode }: Bout): boolean => mode === 'free-for-all' || mode === 'teams';

export function score(game: Bout, deed: Deed): void {
  for (const each of game.modify('score', awardsFor(game, deed), deed)) award(game, each);
  game.trigger('scored', deed);
}

function awardsFor(game: Bout, deed: Deed): Award[] {
  if (deed.type === 'recovery') return [];
  if (deed.type !== 'frag') {
    const reason = deed.type === 'hold' ? msg('holding a control point') : msg('a capture');
    return [{ side: sideOf(game, deed.seat), points: 1, reason }];
  }
  const { by } = deed.frag;
  if (by === null || !fragsScore(game)) return [];
  const side = sideOf(game, by);
  const relation = relationIn(game, deed.frag);
  if (relation === 'opponent') return [{ side, points: 1, reason: msg('a frag') }];
  return [{ side, points: -1, reason: relation === 'self' ? msg('a self-frag') : msg('fragging a team-mate') }];
}
