import { freeze } from '../../../../kernel/index.ts';
import { sidesOf, xOf, yOf, type Mode, type Square, type Team, type Tile } from '../../arena/index.ts';
import type { Card, Content, Gear, Gun, Weapon } from '../../content/content.ts';
import { woundChances } from '../arithmetic.ts';
import { trace, type Traced } from '../blame.ts';
import { makeGun } from '../guns.ts';
import type { Bout } from '../kit.ts';
import type { Hazard } from '../terms.ts';
import { Pathfinder } from './pathfinder.ts';
import { SightLines } from './sight-lines.ts';
import { stepTable, type StepTable } from './steps.ts';

export const ACID = { kind: 'acid', name: 'acid' } as const;
export const LAVA = { kind: 'lava', name: 'lava' } as const;

const NO_SQUARES: readonly Square[] = [];

/** What never changes about an arena under one set of rules. Every bout of a set-up shares one, filled in as it is asked. */
export class Board {
  /** The score that wins. */
  readonly target: number;
  /** Every square that is not rock, in reading order. */
  readonly squares: readonly Square[];
  /** Acid and lava, in a round without the pour and in one with it. */
  readonly pools: { readonly calm: readonly Hazard[]; readonly pouring: readonly Hazard[] };
  /** Every card, with those that house rules add or change. */
  readonly items: Pick<Content, 'weapons' | 'gear'>;
  /** The same weapons, and what a barrel does when it bursts, as `makeGun` shapes them. */
  readonly weapons: Readonly<Record<Card, Weapon>>;
  readonly barrel: Gun;
  /** What `oncePerBoard` has made. */
  readonly tables: unknown[] = [];
  readonly sight: SightLines;
  readonly pathfinder: Pathfinder;
  /** Stands for any bout of the set-up, and is only ever asked about the map. */
  readonly #game: Bout;
  readonly #byKind = new Map<Tile['kind'], Square[]>();
  readonly #kinds: readonly Tile['kind'][];
  readonly #bolted: readonly Traced<boolean>[];
  readonly #columns: Uint8Array;
  readonly #rows: Uint8Array;
  readonly #distances: Uint8Array[] = [];
  readonly #spawns: readonly (readonly Square[])[];
  readonly #steps: StepTable[] = [];
  readonly #woundChances: number[][][] = [];

  constructor(game: Bout) {
    const { arena, numbers, teams } = game.content;
    const all = arena.squares.map((_, square) => square);
    this.#game = game;
    this.#columns = Uint8Array.from(all, (square) => xOf(arena, square));
    this.#rows = Uint8Array.from(all, (square) => yOf(arena, square));
    this.#kinds = arena.squares.map(({ kind }) => kind);
    this.#bolted = arena.squares.map(({ kind }, square) => trace(game, 'bolted', kind === 'rock', { square }));
    this.#spawns = sidesOf(arena, { mode: game.mode as Mode, teams }).map(({ spawns }) => spawns);
    arena.squares.forEach(({ kind }, square) => {
      if (!this.#byKind.get(kind)?.push(square)) this.#byKind.set(kind, [square]);
    });

    const acid = { source: ACID, squares: this.squaresOf('acid'), dice: numbers.acidDice };
    const lava = { source: LAVA, squares: this.squaresOf('lava'), dice: numbers.lavaDice };
    const pour = { ...lava, squares: [...lava.squares, ...this.squaresOf('channel')] };
    const present = (hazards: Hazard[]) => hazards.filter(({ squares }) => squares.length > 0);
    this.pools = { calm: present([acid, lava]), pouring: present([acid, pour]) };
    this.squares = all.filter((square) => arena.squares[square]?.kind !== 'rock');
    this.target = game.modify('target', numbers.target, undefined);
    this.items = itemsOf(game);
    this.weapons = Object.fromEntries(
      Object.entries(this.items.weapons).map(([card, weapon]) => [card, makeGun(weapon)]),
    );
    this.barrel = makeGun({ kind: 'barrel', name: 'barrel', dice: numbers.barrelDice, blast: numbers.barrelBlast });
    this.sight = new SightLines(game);
    this.pathfinder = new Pathfinder(all.length);
  }

  /** The squares with a kind of tile, in reading order. */
  squaresOf(kind: Tile['kind']): readonly Square[] {
    return this.#byKind.get(kind) ?? NO_SQUARES;
  }

  kindOf(square: Square): Tile['kind'] {
    return this.#kinds[square] ?? 'rock';
  }

  spawnsOf(team: Team | null): readonly Square[] {
    return this.#spawns[team ?? 0] ?? NO_SQUARES;
  }

  /** Whether a square is neither rock nor the body of a mount. */
  isOpen(square: Square): boolean {
    return this.#bolted[square]?.value === false;
  }

  /** The house rule that has bolted something to a square. */
  boltedBy(square: Square): string | undefined {
    return this.#bolted[square]?.rule;
  }

  distance(a: Square, b: Square): number {
    const columns = this.#columns;
    const rows = this.#rows;
    return Math.abs((columns[a] ?? 0) - (columns[b] ?? 0)) + Math.abs((rows[a] ?? 0) - (rows[b] ?? 0));
  }

  /** The distance to every square, for those who measure many from one. */
  distancesFrom(from: Square): Uint8Array {
    return (this.#distances[from] ??= this.#measureFrom(from));
  }

  #measureFrom(from: Square): Uint8Array {
    return this.#rows.map((_, to) => this.distance(from, to));
  }

  stepsOf(team: Team | null): StepTable {
    return (this.#steps[team ?? 0] ??= stepTable(this.#game, team));
  }

  /** The chance of each number of wounds, bonus wounds aside. */
  woundChances(damageDice: number, healthDice: number): readonly number[] {
    const { damagePerWound } = this.#game.content.numbers;
    return ((this.#woundChances[damageDice] ??= [])[healthDice] ??= woundChances(
      damageDice,
      healthDice,
      damagePerWound,
    ));
  }
}

function itemsOf(game: Bout): Board['items'] {
  const base = freeze({ ...game.content.weapons, ...game.content.gear });
  const items = { weapons: {} as Record<Card, Weapon>, gear: {} as Record<Card, Gear> };
  for (const [card, item] of Object.entries({ ...base, ...game.modify('items', base, {}) })) {
    if ('effect' in item) items.gear[card] = item;
    else items.weapons[card] = item;
  }
  return freeze(items);
}

let tablesDeclared = 0;

/** Makes a look-up table of one's own, which is worked out once for all the bouts of a set-up. It may not read the world. */
export function oncePerBoard<Table>(make: (game: Bout) => Table): (game: Bout) => Table {
  const place = tablesDeclared++;
  return (game) => (game.derived.tables[place] ??= make(game)) as Table;
}
