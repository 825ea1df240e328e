import {
  DIRECTIONS,
  edgeIndex,
  FLOOR,
  isFrame,
  MAX_FIXTURES,
  MAX_MARKS,
  MODES,
  supportedModes,
  withMarks,
} from '../../../games/slagpit/arena/index.ts';
import type {
  Arena,
  AutomaticWeapon,
  Direction,
  Edge,
  Laser,
  Mode,
  Mount,
  PaintedMark,
  Square,
  Tile,
} from '../../../games/slagpit/arena/index.ts';
import { InputError, msg } from '../../../kernel/index.ts';

type Limited = 'marks' | 'lasers' | 'mounts' | 'automatic' | 'pairs' | 'one-way';

/** The refusal of an edit that would pass a limit. */
export const noRoom = (most: number, things: Limited): InputError =>
  new InputError(
    msg(
      'An arena holds at most {most} {things, select, marks {kinds of mark} lasers {lasers} mounts {mounts} ' +
        'automatic {automatic weapons} pairs {lettered pairs of teleporters} other {one-way teleporters}}. ' +
        'Erase one to make room.',
      { most, things },
    ),
  );

function limited<Fixture>(fixtures: readonly Fixture[], things: Limited): readonly Fixture[] {
  if (fixtures.length > MAX_FIXTURES) throw noRoom(MAX_FIXTURES, things);
  return fixtures;
}

/** A working copy of an arena. Its `arena` is one that can be saved, or else throws an `InputError`. */
export class Draft {
  readonly base: Arena;
  readonly #squares: Tile[];
  readonly #edges: (Edge | null)[];
  #mounts: readonly Mount[];
  #automaticWeapons: readonly AutomaticWeapon[];
  #marks: readonly PaintedMark[];
  lasers: readonly Laser[];

  constructor(base: Arena) {
    this.base = base;
    this.#squares = [...base.squares];
    this.#edges = [...base.edges];
    this.#mounts = base.mounts;
    this.#automaticWeapons = base.automaticWeapons;
    this.#marks = base.marks ?? [];
    this.lasers = base.lasers;
  }

  get arena(): Arena {
    const squares = [...this.#squares];
    const marked = withMarks(this.base, this.#marks);
    if ((marked.marks?.length ?? 0) > MAX_MARKS) throw noRoom(MAX_MARKS, 'marks');
    return {
      ...marked,
      squares,
      modes: this.#modesWith(squares),
      edges: [...this.#edges],
      lasers: limited(
        this.lasers.filter(({ triggers, field }) => triggers.length + field.length > 0),
        'lasers',
      ),
      mounts: limited(this.#mounts, 'mounts'),
      automaticWeapons: limited(this.#automaticWeapons, 'automatic'),
    };
  }

  /** A weapon stands only on floor, so any other tile takes its place. */
  setTile(square: Square, tile: Tile): void {
    this.#squares[square] = tile;
    if (tile.kind !== 'floor') this.#removeWeapon(square);
  }

  setEdge(square: Square, side: Direction, edge: Edge | null): void {
    this.#edges[edgeIndex(this.base, square, side)] = edge && isFrame(this.base, square, side, edge) ? null : edge;
  }

  addWeapon(weapon: Mount | AutomaticWeapon): void {
    this.#removeWeapon(weapon.body);
    this.#squares[weapon.body] = FLOOR;
    if ('firing' in weapon) this.#mounts = [...this.#mounts, weapon];
    else this.#automaticWeapons = [...this.#automaticWeapons, weapon];
  }

  addMark(name: string, squares: readonly Square[]): void {
    if (!name.trim()) throw new InputError(msg('Give the mark a name first: the one that its house rule uses.'));
    this.#marks = [...this.#marks, { name, squares }];
  }

  /** Adds to the laser at `index`, or starts one past the last. A square that would be both stays a trigger. */
  addToLaser(index: number, more: Partial<Laser>): void {
    const { triggers = [], field = [] } = this.lasers[index] ?? {};
    const held = new Set([...triggers, ...(more.triggers ?? [])]);
    const lit = [...new Set([...field, ...(more.field ?? [])])].filter((square) => !held.has(square));
    this.lasers = this.lasers.toSpliced(index, 1, { triggers: [...held], field: lit });
  }

  /** Turns a trigger of the laser at `index` into a square of its field. */
  makeField(index: number, square: Square): void {
    this.lasers = this.lasers.map((laser, each) =>
      each === index ? { ...laser, triggers: laser.triggers.filter((trigger) => trigger !== square) } : laser,
    );
    this.addToLaser(index, { field: [square] });
  }

  /** Leaves bare floor, with no weapon, no mark and no part of a laser. */
  clear(squares: readonly Square[]): void {
    const cleared = new Set(squares);
    const kept = (square: Square) => !cleared.has(square);
    this.lasers = this.lasers.map(({ triggers, field }) => ({
      triggers: triggers.filter(kept),
      field: field.filter(kept),
    }));
    this.#marks = this.#marks.map((mark) => ({ ...mark, squares: mark.squares.filter(kept) }));
    for (const square of squares) {
      this.#squares[square] = FLOOR;
      this.#removeWeapon(square);
    }
  }

  clearSides(square: Square): void {
    for (const side of DIRECTIONS) this.setEdge(square, side, null);
  }

  /** A mode comes with its first piece and goes with its last. Otherwise the maker's choice stands. */
  #modesWith(squares: readonly Tile[]): Mode[] {
    const [before, after] = [supportedModes(this.base), supportedModes({ ...this.base, squares })];
    const modes = MODES.filter((mode) =>
      (before.includes(mode) === after.includes(mode) ? this.base.modes : after).includes(mode),
    );
    return modes.length > 0 ? modes : after;
  }

  #removeWeapon(square: Square): void {
    this.#mounts = this.#mounts.filter(({ body }) => body !== square);
    this.#automaticWeapons = this.#automaticWeapons.filter(({ body }) => body !== square);
  }
}
