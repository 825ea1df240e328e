import { actionOf, must, type Choice, type Seat, type Text } from '../../../../kernel/index.ts';
import type { Square } from '../../arena/index.ts';
import { hazardsFor, strikes } from '../board/hazards.ts';
import { oddsOf, oddsOfAll, type Harm } from '../combat/odds.ts';
import { fighterOf } from '../fighters.ts';
import type { Bout } from '../kit.ts';
import type { BoutPreview, Risk } from '../preview.ts';
import type { Hazard } from '../terms.ts';
import type { Way } from './way.ts';

const CERTAIN = { dice: 0, wound: 1, frag: 1 };

/** The hazards that a fighter meets on a way, as far as the first that is fatal. */
function hazardsOn(
  game: Bout,
  seat: Seat,
  { legs, brink: fall }: Way,
): (Pick<Hazard, 'source' | 'dice'> & { square: Square })[] {
  const hazards = hazardsFor(game, seat);
  const met = [];
  let from = fighterOf(game, seat).square;
  for (const { square } of legs) {
    for (const hazard of hazards) {
      if (!strikes(hazard, square, from)) continue;
      met.push({ square, source: hazard.source, dice: hazard.dice });
      if (hazard.dice === 'fatal') return met;
    }
    from = square;
  }
  return fall ? [...met, { square: fall.square, source: fall.source, dice: 'fatal' }] : met;
}

export function risksOf(game: Bout, seat: Seat, way: Way): Risk[] {
  return hazardsOn(game, seat, way).map(({ square, source, dice }) => {
    if (dice === 'fatal') return { square, name: source.name, ...CERTAIN };
    const { wound, frag } = oddsOf(game, { seat, dice, cover: 0 }, source);
    return { square, name: source.name, dice, wound, frag };
  });
}

export function describeWay(game: Bout, seat: Seat, way: Way): Pick<BoutPreview, 'path' | 'risks' | 'victims'> {
  const risks = risksOf(game, seat, way);
  const preview = { path: way.legs.map(({ square }) => square), risks };
  if (risks.length < 2) return preview;
  const harms = hazardsOn(game, seat, way).flatMap(({ source, dice }): Harm[] =>
    dice === 'fatal' ? [] : [{ blow: { seat, dice, cover: 0 }, source }],
  );
  return harms.length < risks.length ? preview : { ...preview, victims: oddsOfAll(game, harms) };
}

/** The squares that the chooser would set foot on, if a choice moves them and goes well. */
export function squaresEntered(game: Bout, choice: Choice, { path = [], at }: BoutPreview<Text>): readonly Square[] {
  if (actionOf(game, choice).traits?.moves !== true) return [];
  return choice.type === 'vault' ? path.slice(path.indexOf(must(at))) : path;
}
