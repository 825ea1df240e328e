import { drawArena, squareNamed, type ArenaExtras } from '../../games/slagpit/arena/index.ts';
import { must } from '../../kernel/index.ts';
import type { Arrow, Figure } from '../table/figure.ts';

/** Squares are named as on a map: "B2". */
interface Sketch extends ArenaExtras {
  readonly caption: string;
  readonly plan: readonly string[];
  readonly red?: string;
  readonly blue?: string;
  /** Each is "A1 move C1" or "A1 shot C1", and ends in " stopped" if it fails to get there. */
  readonly arrows?: readonly string[];
}

export function drawFigure({ caption, plan, red, blue, arrows = [], ...extras }: Sketch): Figure {
  const arena = drawArena(plan, extras);
  const square = (name = ''): number => must(squareNamed(arena, name), `the square "${name}"`);
  return {
    caption,
    arena,
    fighters: [red, blue].flatMap((name, team) => (name ? [{ square: square(name), team }] : [])),
    arrows: arrows.map((arrow) => {
      const [from, kind, to, stopped] = arrow.split(' ');
      return { kind: kind as Arrow['kind'], from: square(from), to: square(to), stopped: stopped !== undefined };
    }),
  };
}
