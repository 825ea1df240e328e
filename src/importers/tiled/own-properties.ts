import { arenaSchema, MODES, squareName, squareNamed, withMarks } from '../../games/slagpit/arena/index.ts';
import type { Arena, PaintedMark } from '../../games/slagpit/arena/index.ts';
import { msg, parseWith, within } from '../../kernel/index.ts';
import { propertiesOf } from './model.ts';
import type { TiledMap } from './model.ts';

/** The map properties that carry what Tiled has no other place for. `overrule` holds their version. */
export function ownProperties(arena: Arena): Record<string, string> {
  const { name, description, modes, fighters } = arena;
  const marks = arena.marks?.map(
    (mark) => `${mark.squares.map((square) => squareName(arena, square)).join(' ')}: ${mark.name}`,
  );
  const own = { overrule: '1', name, description, modes: modes.join(' '), fighters: `${fighters.min}-${fighters.max}` };
  return marks ? { ...own, marks: marks.join('\n') } : own;
}

/** Reads lines such as `B1 C1: hill`. A square that the map no longer has is left out. */
function marksIn(arena: Arena, lines = ''): PaintedMark[] {
  return [...lines.matchAll(/^([^:\n]*):(.+)$/gm)].map(([, names = '', name = '']) => ({
    name,
    squares: names.split(/\s+/).flatMap((each) => squareNamed(arena, each) ?? []),
  }));
}

export const isOwnExport = (map: TiledMap): boolean => propertiesOf(map.properties).has('overrule');

/** An arena with the `ownProperties` that a map still has. */
export function withOwnProperties(arena: Arena, map: TiledMap): Arena {
  const properties = propertiesOf(map.properties);
  const [name, description, modes, fighters, marks] = ['name', 'description', 'modes', 'fighters', 'marks'].map(
    (key) => {
      const value = properties.get(key);
      return typeof value === 'string' && value !== '' ? value : undefined;
    },
  );
  const [min = arena.fighters.min, max = min] = fighters?.match(/\d+/g)?.map(Number) ?? Object.values(arena.fighters);
  const restored = {
    ...withMarks(arena, marksIn(arena, marks)),
    name: name ?? arena.name,
    description: description ?? '',
    modes:
      modes
        ?.toLowerCase()
        .match(/[a-z-]+/g)
        ?.slice(0, MODES.length) ?? arena.modes,
    fighters: { min, max },
  };
  return within(msg("The map's properties"), () => parseWith(arenaSchema, restored));
}
