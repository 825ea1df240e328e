import { arenaSchema, MODES } from '../../games/slagpit/arena/index.ts';
import type { Arena } from '../../games/slagpit/arena/index.ts';
import { parseWith, within } from '../../kernel/index.ts';
import { propertiesOf } from './model.ts';
import type { TiledMap } from './model.ts';

/** The map properties that carry what Tiled has no other place for. `overrule` holds their version. */
export function ownProperties({ name, description, modes, fighters }: Arena): Record<string, string> {
  return { overrule: '1', name, description, modes: modes.join(' '), fighters: `${fighters.min}-${fighters.max}` };
}

export const isOwnExport = (map: TiledMap): boolean => propertiesOf(map.properties).has('overrule');

/** An arena with the `ownProperties` that a map still has. */
export function withOwnProperties(arena: Arena, map: TiledMap): Arena {
  const properties = propertiesOf(map.properties);
  const [name, description, modes, fighters] = ['name', 'description', 'modes', 'fighters'].map((key) => {
    const value = properties.get(key);
    return typeof value === 'string' && value !== '' ? value : undefined;
  });
  const [min = arena.fighters.min, max = min] = fighters?.match(/\d+/g)?.map(Number) ?? Object.values(arena.fighters);
  const restored = {
    ...arena,
    name: name ?? arena.name,
    description: description ?? '',
    modes:
      modes
        ?.toLowerCase()
        .match(/[a-z-]+/g)
        ?.slice(0, MODES.length) ?? arena.modes,
    fighters: { min, max },
  };
  return within("The map's properties", () => parseWith(arenaSchema, restored));
}
