import type { Arena, Point, Size } from '../games/slagpit/arena/index.ts';
import { english, msg, type Text } from '../kernel/index.ts';

export interface ImportOptions {
  /** Finds a tileset or template by its path from the map's folder. Without it they count as missing. */
  readonly companion?: (path: string) => Uint8Array | undefined;
  /** What the labels in `Imported.unmapped` stand for, as names such as `lava`, `red spawn` or `nothing`. */
  readonly meanings?: Readonly<Record<string, string>>;
  /** Squares such as `E5`, one in each region of a Universal VTT map that is floor. */
  readonly ground?: readonly string[];
  /** Whether the warnings are for someone at a command line, and so may name its flags. */
  readonly hasFlags?: boolean;
}

/** Where a tile is in its tileset's picture, in pixels. */
export interface TilePicture extends Point, Size {
  readonly file: string;
}

/** A layer, tile or object whose name meant nothing to the importer, or had to be guessed at. */
export interface Unmapped {
  readonly label: string;
  readonly sort: 'layer' | 'tile' | 'object';
  readonly count: number;
  readonly picture?: TilePicture;
}

export interface Imported {
  readonly arena: Arena;
  /** Every tile layer, by its path through groups, with the number of its painted cells. */
  readonly layers: readonly { readonly name: string; readonly tiles: number }[];
  /** Walls one square long. */
  readonly walls: number;
  /** A Universal VTT portal is one door, however many squares wide. */
  readonly doors: number;
  /** Everything that was dropped, clipped or guessed. */
  readonly warnings: readonly Text[];
  readonly unmapped: readonly Unmapped[];
  /** The parts that a Universal VTT map's walls divide it into, likeliest ground first, each by one of its squares. */
  readonly regions?: readonly { readonly square: string; readonly size: number }[];
  /** The `square` of the first of them that is floor. */
  readonly ground?: string;
}

export function countEdges({ edges }: Arena): Pick<Imported, 'walls' | 'doors'> {
  const count = (kind: string) => edges.filter((edge) => edge?.kind === kind).length;
  return { walls: count('wall'), doors: count('door') };
}

/** Gathers warnings, so that one which arises many times is said once, with its count. */
export class Warnings {
  readonly #counted = new Map<string, { warning: Text; count: number }>();

  add(warning: Text, times = 1): void {
    if (times <= 0) return;
    const key = typeof warning === 'string' ? warning : warning.params ? JSON.stringify(warning) : warning.msgid;
    this.#counted.set(key, { warning, count: (this.#counted.get(key)?.count ?? 0) + times });
  }

  list(): Text[] {
    return [...this.#counted.values()].map(({ warning, count }) => {
      if (count > 1) return msg('{warning} ({count, plural, other {{count} times}}).', { warning, count });
      return /[.?]$/.test(english(warning)) ? warning : msg('{warning}.', { warning });
    });
  }
}
