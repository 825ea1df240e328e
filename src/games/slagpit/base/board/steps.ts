import { DIRECTIONS, edgeAt, neighbour, type Direction, type Square, type Team } from '../../arena/index.ts';
import type { Source } from '../../content/content.ts';
import { trace } from '../blame.ts';
import type { Bout } from '../kit.ts';

/** Stands for a square where there is none, so that tables hold only whole numbers. */
export const NOWHERE: Square = -1;

/** An edge that frags whoever crosses it, and the square that they cross it from. */
export interface Fall {
  readonly square: Square;
  readonly direction: Direction;
  readonly source: Source;
}

/** What lies one step away: a square, a fall, or neither. Barrels and fighters are not reckoned with. */
export interface Crossing {
  readonly to: Square;
  readonly fall: Fall | undefined;
  /** The house rule that opened or closed the way. */
  readonly rule: string | undefined;
}

export interface Step extends Crossing {
  readonly cost: number;
  /** The free step that follows it. */
  readonly carry: Crossing | undefined;
  /** Every house rule that has a hand in it. */
  readonly rules: readonly string[];
}

/** Every step that one team can take. */
export interface StepTable {
  /** Indexed by `4 × square + direction`, in the order of `DIRECTIONS`. */
  readonly steps: readonly Step[];
  /** The same steps as plain numbers, for the pathfinder. One that ends or carries into a fall leads `NOWHERE`. */
  readonly ends: Int32Array;
  readonly costs: Int32Array;
  readonly carries: Int32Array;
  /** The house rules that have a hand in any. */
  readonly rules: readonly string[];
  /** By square, a bit for each of those rules that has a hand in a step from it. */
  readonly ruleBits: Int32Array;
}

export function stepTable(game: Bout, team: Team | null): StepTable {
  const bySquare = game.content.arena.squares.map((_, from) =>
    DIRECTIONS.map((direction) => stepFrom(game, team, from, direction)),
  );
  // No route takes a fall, so to a route it is as good as a wall.
  const rulesOf = (steps: readonly Step[]) => steps.flatMap(({ fall, rules }) => (fall ? [] : rules));
  const rules = [...new Set(bySquare.flatMap(rulesOf))];
  const ruleBits = Int32Array.from(bySquare, (steps) =>
    rulesOf(steps).reduce((bits, rule) => bits | (1 << rules.indexOf(rule)), 0),
  );
  const steps = bySquare.flat();
  return {
    steps,
    ends: Int32Array.from(steps, ({ to, carry }) => (carry?.fall ? NOWHERE : to)),
    costs: Int32Array.from(steps, ({ cost }) => cost),
    carries: Int32Array.from(steps, ({ carry }) => carry?.to ?? NOWHERE),
    rules,
    ruleBits,
  };
}

/** One step. With `forced`, a card takes it through whatever wall or door is there. */
export function stepFrom(game: Bout, team: Team | null, from: Square, direction: Direction, forced = false): Step {
  const { to, fall, rule } = forced ? beyond(game, from, direction) : cross(game, team, from, direction);
  if (to === NOWHERE) return { to, fall, rule, cost: 1, carry: undefined, rules: rule ? [rule] : [] };
  const cost = trace(game, 'stepCost', 1, { from, to, direction });
  const carry = carryFrom(game, team, to, from, direction);
  const rules = [...new Set([rule, cost.rule, carry?.rule])].filter((id) => id !== undefined);
  return { to, fall, rule: rule ?? cost.rule, cost: Math.max(1, cost.value), carry, rules };
}

/** Where a square carries a fighter who has come onto it. The carry is lost if they could not step that way. */
export function carryFrom(
  game: Bout,
  team: Team | null,
  square: Square,
  from: Square | null,
  direction: Direction,
): Crossing | undefined {
  const { value: way, rule } = trace(game, 'carry', null, { square, from, direction });
  if (way === null) return undefined;
  const { to, fall } = cross(game, team, square, way);
  return to === NOWHERE && !fall ? undefined : { to, fall, rule };
}

export function fallAt(game: Bout, square: Square, direction: Direction): Fall | undefined {
  const edge = edgeAt(game.content.arena, square, direction);
  if (!edge) return undefined;
  const { value: source, rule } = trace(game, 'fall', null, { edge });
  return source ? { square, direction, source: { ...source, rule } } : undefined;
}

function cross(game: Bout, team: Team | null, from: Square, direction: Direction): Crossing {
  const edge = edgeAt(game.content.arena, from, direction);
  if (!edge) return beyond(game, from, direction);
  if (edge.kind !== 'door') {
    const fall = fallAt(game, from, direction);
    return { to: NOWHERE, fall, rule: fall?.source.rule };
  }
  const opens = trace(game, 'doorOpens', (edge.oneWay ?? direction) === direction, { door: edge, direction, team });
  const { to, rule } = beyond(game, from, direction);
  return { to: opens.value ? to : NOWHERE, fall: undefined, rule: opens.rule ?? rule };
}

function beyond(game: Bout, from: Square, direction: Direction): Crossing {
  const to = neighbour(game.content.arena, from, direction) ?? NOWHERE;
  const isOpen = game.derived.isOpen(to);
  return { to: isOpen ? to : NOWHERE, fall: undefined, rule: isOpen ? undefined : game.derived.boltedBy(to) };
}
