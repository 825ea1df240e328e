import { transformDirection, transformPiece, type Transform } from '../../games/slagpit/arena/index.ts';
import { quote } from '../../kernel/index.ts';
import { budget } from '../limits.ts';
import type { Meaning } from '../meaning.ts';
import type { ImportOptions, Unmapped, Warnings } from '../report.ts';
import { flipsOf } from './cells.ts';
import type { Layer } from './layers.ts';
import { Library } from './library.ts';
import { interpreter, namingOf } from './naming.ts';
import type { Interpreter, Naming } from './naming.ts';
import type { TiledMap } from './model.ts';
import { shapeOf } from './shapes.ts';
import type { Shape } from './shapes.ts';

export interface Figure {
  readonly shape: Shape;
  readonly meaning: Meaning;
}

/** Works out what the cells and objects of a map mean, and keeps count of those that mean nothing. */
export class Marks {
  readonly #map: TiledMap;
  readonly #library: Library;
  readonly #interpret: Interpreter;
  readonly #warnings: Warnings;
  readonly #unmapped = new Map<string, Unmapped>();
  readonly #usePoints = budget('points');

  constructor(map: TiledMap, options: ImportOptions, warnings: Warnings) {
    this.#map = map;
    this.#library = new Library(map, options, warnings);
    this.#interpret = interpreter(options.meanings ?? {});
    this.#warnings = warnings;
  }

  /** Layers first, then whatever is commonest. */
  get unmapped(): Unmapped[] {
    const rank = ({ sort }: Unmapped) => Number(sort !== 'layer');
    return [...this.#unmapped.values()].sort((a, b) => rank(a) - rank(b) || b.count - a.count);
  }

  /** The meaning of each tile of a layer, given how often each is used there. */
  tiles(layer: Layer, uses: ReadonlyMap<number, number>): Map<number, Meaning | undefined> {
    const meanings = new Map<number, Meaning | undefined>();
    for (const [gid, count] of uses) {
      const { naming } = this.#library.tile(gid);
      const meaning = this.#meaning([naming], layer, gid);
      meanings.set(gid, meaning);
      if (meaning) continue;
      this.#note('tile', naming.label, count);
      this.#note('layer', layer.namings[0]?.label, count);
      this.#warnings.add(`Took a tile of layer ${quote(layer.path)} for floor, as its name says nothing`, count);
    }
    return meanings;
  }

  figures(layer: Layer): Figure[] {
    return layer.objects.flatMap((own) => {
      const { object, tile } = this.#library.resolve(own);
      const naming = namingOf(object);
      const meaning = this.#meaning(tile ? [naming, tile.naming] : [naming], layer, object.gid ?? 0);
      if (object.visible === false) {
        this.#warnings.add(`Dropped a hidden object of layer ${quote(layer.path)}`);
      } else if (!meaning) {
        this.#note('object', naming.label || tile?.naming.label, 1);
        this.#note('layer', layer.namings[0]?.label, 1);
        this.#warnings.add(`Dropped an object of layer ${quote(layer.path)}, as its name says nothing`);
      } else if (meaning.is !== 'nothing') {
        const shape = shapeOf(object, tile, this.#map, layer.offset);
        this.#usePoints(shape.points.length);
        return { shape, meaning: tile ? rotated(meaning, object.rotation) : meaning };
      }
      return [];
    });
  }

  #meaning(namings: readonly Naming[], layer: Layer, gid: number): Meaning | undefined {
    const reading = this.#interpret([...namings, ...layer.namings]);
    if (reading?.guess) this.#warnings.add(`Guessed ${reading.guess} for a piece of layer ${quote(layer.path)}`);
    return reading && turned(reading.meaning, flipsOf(gid));
  }

  #note(sort: Unmapped['sort'], label: string | undefined, count: number): void {
    if (label) this.#unmapped.set(label, { label, sort, count: count + (this.#unmapped.get(label)?.count ?? 0) });
  }
}

/** A belt, door or weapon points the way its tile is turned. */
function turned(meaning: Meaning, flips: Transform): Meaning {
  if ('facing' in meaning) return { ...meaning, facing: transformDirection(meaning.facing, flips) };
  if (meaning.is === 'tile') return { ...meaning, tile: transformPiece(meaning.tile, flips) };
  return meaning.is === 'edge' ? { ...meaning, edge: transformPiece(meaning.edge, flips) } : meaning;
}

/** Turns a piece clockwise, to the nearest quarter. */
function rotated(meaning: Meaning, degrees = 0): Meaning {
  const quarters = Math.round(degrees / 90) & 3;
  return turned(meaning, { swap: quarters % 2 === 1, flipX: quarters === 1 || quarters === 2, flipY: quarters >= 2 });
}
