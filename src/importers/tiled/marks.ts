import { transformDirection, transformPiece, type Transform } from '../../games/slagpit/arena/index.ts';
import { english, msg, quote, type Text } from '../../kernel/index.ts';
import { budget } from '../limits.ts';
import { isFloor, meaningName, OBSTACLE } from '../meaning.ts';
import type { Meaning } from '../meaning.ts';
import type { ImportOptions, Unmapped, Warnings } from '../report.ts';
import type { Bounds } from '../sketch.ts';
import { flipsOf } from './cells.ts';
import { Interpreter } from './interpreter.ts';
import type { Verdict } from './interpreter.ts';
import type { Layer } from './layers.ts';
import { Library } from './library.ts';
import type { TiledMap } from './model.ts';
import { namingOf } from './naming.ts';
import type { Naming } from './naming.ts';
import { cellBox, shapeOf, shapeOnTile } from './shapes.ts';
import type { Shape } from './shapes.ts';
import type { TileInfo } from './tiles.ts';

export interface Figure {
  readonly shape: Shape;
  readonly meaning: Meaning;
}

/** What a tile draws, measured from its cell. */
export interface Stamp {
  readonly meaning: Meaning | undefined;
  readonly cover: Bounds;
  readonly figures: readonly Figure[];
}

const MOST_NAMES_QUOTED = 4;

/** Works out what the cells and objects of a map mean, and keeps count of those that leave doubt. */
export class Marks {
  readonly #map: TiledMap;
  readonly #library: Library;
  readonly #interpreter: Interpreter;
  readonly #warnings: Warnings;
  readonly #unmapped = new Map<string, Unmapped>();
  /** For each piece, the names that were taken for it by only some of their words. */
  readonly #guessed = new Map<string, { piece: Text; names: Set<string> }>();
  readonly #usePoints = budget('points');

  constructor(map: TiledMap, options: ImportOptions, warnings: Warnings) {
    this.#map = map;
    this.#library = new Library(map, options, warnings);
    this.#interpreter = new Interpreter(options.meanings ?? {});
    this.#warnings = warnings;
  }

  /** Warns of the doubts that are left. Lists layers first, then whatever is commonest. */
  finish(): Unmapped[] {
    for (const { piece, names } of this.#guessed.values()) {
      const quoted = [...names].slice(0, MOST_NAMES_QUOTED).map(quote).join(', ');
      const more = Math.max(0, names.size - MOST_NAMES_QUOTED);
      this.#warnings.add(
        msg('Guessed {piece} from {names}{more, plural, =0 {} other { and {more} more}}', {
          piece,
          names: quoted,
          more,
        }),
      );
    }
    for (const warning of this.#interpreter.unmatched()) this.#warnings.add(warning);
    const rank = ({ sort }: Unmapped) => Number(sort !== 'layer');
    return [...this.#unmapped.values()].sort((a, b) => rank(a) - rank(b) || b.count - a.count);
  }

  /** Whether a layer counts. Collision layers are usually hidden, and so may be one that a person has mapped. */
  counts({ visible, path, namings }: Layer, size: number): boolean {
    const { blocks, isChosen } = this.#interpreter.read(namings);
    if (visible || isChosen) return true;
    this.#note(namings[0], size);
    this.#warnings.add(
      blocks
        ? msg('Took the hidden layer {layer} for obstacles', { layer: quote(path) })
        : msg('Dropped the hidden layer {layer}', { layer: quote(path) }),
    );
    return blocks === true;
  }

  /** What each tile of a layer draws, given how often each is used there. */
  tiles(layer: Layer, uses: ReadonlyMap<number, number>): Map<number, Stamp> {
    const stamps = new Map<number, Stamp>();
    for (const [gid, count] of uses) {
      const tile = this.#library.tile(gid);
      const verdict = this.#read([tile.naming], layer, gid, count);
      const box = cellBox(tile, flipsOf(gid), this.#map);
      const figures = this.#collisions(tile, verdict, box, gid, count);
      stamps.set(gid, { meaning: verdict.meaning, cover: coverOf(box, verdict.meaning), figures });
      if (verdict.meaning || figures.length > 0) continue;
      for (const naming of [tile.naming, layer.namings[0]]) this.#note(naming, count);
      this.#warnings.add(
        msg('Took a tile of layer {layer} for floor, as it names no piece', { layer: quote(layer.path) }),
        count,
      );
    }
    return stamps;
  }

  figures(layer: Layer): Figure[] {
    return layer.objects.flatMap((own) => {
      const { object, tile } = this.#library.resolve(own);
      const naming = namingOf('object', object);
      const gid = object.gid ?? 0;
      const verdict = this.#read(tile ? [naming, tile.naming] : [naming], layer, gid, 1);
      const { meaning, blocks, isChosen } = verdict;
      if (meaning?.is === 'nothing') return [];
      if (object.visible === false && !blocks && !isChosen) {
        this.#warnings.add(msg('Dropped a hidden object of layer {layer}', { layer: quote(layer.path) }));
        return [];
      }
      const shape = shapeOf(object, tile, this.#map, layer.offset);
      this.#usePoints(shape.points.length);
      const collisions = tile ? this.#collisions(tile, verdict, shape, gid, 1) : [];
      if (meaning) return [{ shape, meaning: tile ? rotated(meaning, object.rotation) : meaning }, ...collisions];
      if (collisions.length > 0) return collisions;
      for (const each of [naming.label ? naming : tile?.naming, layer.namings[0]]) this.#note(each, 1);
      this.#warnings.add(msg('Dropped an object of layer {layer}, as it names no piece', { layer: quote(layer.path) }));
      return [];
    });
  }

  /** A tile's collision shapes count unless names say more of it than that it is floor. */
  #collisions(
    tile: TileInfo,
    { meaning, isChosen, isOpen }: Verdict,
    box: Shape,
    gid: number,
    count: number,
  ): Figure[] {
    if (isChosen || isOpen || (meaning && !isFloor(meaning)) || tile.shapes.length === 0) return [];
    this.#note(tile.naming, count);
    this.#warnings.add(msg('Took a tile’s collision shape for an obstacle'), count);
    return tile.shapes.map((object) => {
      const shape = shapeOnTile(object, tile, box, flipsOf(gid));
      this.#usePoints(shape.points.length * count);
      return { shape, meaning: this.#interpreter.read([namingOf('object', object)]).meaning ?? OBSTACLE };
    });
  }

  #read(namings: readonly Naming[], layer: Layer, gid: number, count: number): Verdict {
    const verdict = this.#interpreter.read([...namings, ...layer.namings]);
    const { meaning, guess, doubted } = verdict;
    if (!meaning) return verdict;
    if (guess) {
      this.#warnings.add(
        msg(
          'Guessed {guess, select, team {red as its team} other {east as its direction}} for a piece of layer {layer}',
          { guess, layer: quote(layer.path) },
        ),
      );
    }
    if (doubted) {
      const piece = meaningName(meaning);
      const guessed = this.#guessed.get(english(piece)) ?? { piece, names: new Set<string>() };
      guessed.names.add(doubted.name);
      this.#guessed.set(english(piece), guessed);
      this.#note(doubted.naming, count);
    }
    return { ...verdict, meaning: turned(meaning, flipsOf(gid)) };
  }

  #note(naming: Naming | undefined, count: number): void {
    if (!naming?.label) return;
    const { label, sort, picture } = naming;
    this.#unmapped.set(label, { label, sort, picture, count: count + (this.#unmapped.get(label)?.count ?? 0) });
  }
}

/** The squares whose centres a tile covers, and at least one. A weapon has one body, however large its picture. */
function coverOf({ points: [from, , to] }: Shape, meaning: Meaning | undefined): Bounds {
  const span = (axis: 'x' | 'y'): [start: number, length: number] => {
    const [near, far] = [from?.[axis] ?? 0, to?.[axis] ?? 1];
    const length = Math.ceil(far - 0.5) - Math.ceil(near - 0.5);
    const isOne = length < 1 || (meaning && 'facing' in meaning);
    return isOne ? [Math.floor((near + far) / 2), 1] : [Math.ceil(near - 0.5), length];
  };
  const [[x, width], [y, height]] = [span('x'), span('y')];
  return { x, y, width, height };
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
