import type { Arena } from '../games/slagpit/arena/index.ts';

export interface ImportOptions {
  /** Finds a tileset or template by its path from the map's folder. Without it they count as missing. */
  readonly companion?: (path: string) => Uint8Array | undefined;
  /** What the labels in `Imported.unmapped` stand for, as names such as `lava`, `red spawn` or `nothing`. */
  readonly meanings?: Readonly<Record<string, string>>;
}

/** A layer, tile or object whose name meant nothing to the importer. */
export interface Unmapped {
  readonly label: string;
  readonly sort: 'layer' | 'tile' | 'object';
  readonly count: number;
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
  readonly warnings: readonly string[];
  readonly unmapped: readonly Unmapped[];
}

export function countEdges({ edges }: Arena): Pick<Imported, 'walls' | 'doors'> {
  const count = (kind: string) => edges.filter((edge) => edge?.kind === kind).length;
  return { walls: count('wall'), doors: count('door') };
}

/** Gathers warnings, so that one which arises many times is said once, with its count. */
export class Warnings {
  readonly #counts = new Map<string, number>();

  add(text: string, times = 1): void {
    if (times > 0) this.#counts.set(text, (this.#counts.get(text) ?? 0) + times);
  }

  list(): string[] {
    return [...this.#counts].map(([text, count]) => (count > 1 ? `${text} (${count} times).` : `${text}.`));
  }
}
