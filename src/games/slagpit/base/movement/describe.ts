import type { Seat } from '../../../../kernel/index.ts';
import { hazardsFor, strikes } from '../board/hazards.ts';
import { oddsOf } from '../combat/odds.ts';
import { fighterOf } from '../fighters.ts';
import type { Bout } from '../kit.ts';
import type { PitPreview, Risk } from '../preview.ts';
import type { Way } from './way.ts';

const CERTAIN = { dice: 0, wound: 1, frag: 1 };

/** The hazards that a fighter meets on a way. */
export function risksOf(game: Bout, seat: Seat, { legs, brink }: Way): Risk[] {
  const hazards = hazardsFor(game, seat);
  const risks: Risk[] = [];
  let from = fighterOf(game, seat).square;
  for (const { square } of legs) {
    for (const hazard of hazards) {
      if (!strikes(hazard, square, from)) continue;
      const { source, dice } = hazard;
      if (dice === 'fatal') return [...risks, { square, name: source.name, ...CERTAIN }];
      const { wound, frag } = oddsOf(game, { seat, dice, cover: 0 }, source);
      risks.push({ square, name: source.name, dice, wound, frag });
    }
    from = square;
  }
  return brink ? [...risks, { square: brink.square, name: brink.source.name, ...CERTAIN }] : risks;
}

export function describeWay(game: Bout, seat: Seat, way: Way): Pick<PitPreview, 'path' | 'risks'> {
  return { path: way.legs.map(({ square }) => square), risks: risksOf(game, seat, way) };
}
