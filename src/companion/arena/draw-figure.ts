import * as z from 'zod/mini';
import { ARENA_FILE, arenaFromFile, squareNamed } from '../../games/slagpit/arena/index.ts';
import { InputError, parseWith, quote } from '../../kernel/index.ts';
import type { Arrow, Figure } from '../table/figure.ts';

/** An arena file's plan and pieces, with two fighters and some arrows. Squares are named as on a map: "B2". */
const sketchSchema = z.looseObject({
  caption: z.string(),
  red: z.optional(z.string()),
  blue: z.optional(z.string()),
  /** Each is "A1 move C1" or "A1 shot C1", and ends in " stopped" if it fails to get there. */
  arrows: z.optional(z.array(z.string().check(z.regex(/^\w+ (move|shot) \w+( stopped)?$/)))),
});

export function drawFigure(sketch: unknown): Figure {
  const { caption, red, blue, arrows = [], ...pieces } = parseWith(sketchSchema, sketch);
  const arena = arenaFromFile({ format: ARENA_FILE.format, version: ARENA_FILE.version, ...pieces });
  const square = (name = ''): number => {
    const found = squareNamed(arena, name);
    if (found === undefined) throw new InputError(`Its figure has no square ${quote(name)}.`);
    return found;
  };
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
