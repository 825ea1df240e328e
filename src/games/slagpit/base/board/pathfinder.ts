import type { Seat } from '../../../../kernel/index.ts';
import type { Square } from '../../arena/index.ts';
import { fighterOf, squareOf } from '../fighters.ts';
import type { Bout } from '../kit.ts';
import { hazardsFor } from './hazards.ts';
import { NOWHERE, type Step } from './steps.ts';

/** The best way found to a square, as its last step and the route before that. */
export interface Route {
  readonly square: Square;
  readonly cost: number;
  /** The hazards on the way, as the sum of their damage dice. */
  readonly risk: number;
  readonly step: Step | undefined;
  readonly before: Route | undefined;
  /** The next route of the same cost that is waiting to be looked at. */
  waiting: Route | undefined;
}

/** The risk of a fatal hazard. */
export const FATAL = 1000;

const [EMPTY, FIGHTER, BARREL] = [0, 1, 2];

/**
 * Finds where a fighter can walk: for each square the safest route that their points allow, and of those the cheapest.
 * It runs at most decisions of a bout, so it keeps its tables, and they are good only until the next search.
 */
export class Pathfinder {
  /** The free squares that were reached, nearest first. */
  readonly reached: Square[] = [];
  /** The house rules that had a hand in some step within reach. */
  readonly rules: string[] = [];
  readonly #holds: Uint8Array;
  readonly #riskOfSquare: Uint16Array;
  readonly #riskOfEntry: Uint16Array;
  readonly #best: (Route | undefined)[];
  readonly #latest: (Route | undefined)[];
  readonly #waiting: (Route | undefined)[] = [];
  #searched: Bout | undefined;

  constructor(squares: number) {
    this.#holds = new Uint8Array(squares);
    this.#riskOfSquare = new Uint16Array(squares);
    this.#riskOfEntry = new Uint16Array(squares);
    this.#best = Array<undefined>(squares).fill(undefined);
    this.#latest = this.#best.slice();
  }

  /** The routes of the fighter whose turn it is. All who ask about one decision share one search. */
  of(game: Bout): this {
    if (this.#searched !== game) this.#search(game, game.world.turn.seat, game.world.turn.points);
    this.#searched = game;
    return this;
  }

  /** To be called at each new decision, since the world has changed. */
  forget(): void {
    this.#searched = undefined;
  }

  routeTo(square: Square): Route | undefined {
    return this.#best[square];
  }

  /** The damage dice of the hazards on a square. */
  riskOn(square: Square): number {
    return (this.#riskOfSquare[square] ?? 0) + (this.#riskOfEntry[square] ?? 0);
  }

  #search(game: Bout, seat: Seat, points: number): void {
    this.#survey(game, seat);
    const steps = game.derived.stepsOf(fighterOf(game, seat).team);
    const best = this.#best.fill(undefined);
    const waiting = this.#waiting;
    this.#latest.fill(undefined);
    this.reached.length = this.rules.length = 0;
    for (let cost = 0; cost <= points; cost++) waiting[cost] = undefined;
    this.#offer(squareOf(game, seat), 0, 0, undefined, undefined);

    for (let cost = 0; cost <= points; cost++) {
      for (let route = waiting[cost]; route; route = route.waiting) {
        const { square, risk } = route;
        const known = best[square];
        // Routes come in order of cost, so a later one is of use only if it is safer.
        if (known && known.risk <= risk) continue;
        best[square] = route;
        if (!known && cost > 0 && this.#holds[square] === EMPTY) this.reached.push(square);
        if (cost === points || risk >= FATAL) continue;
        for (let way = 4 * square; way < 4 * square + 4; way++) this.#extend(route, steps[way] as Step, points);
      }
    }
  }

  #extend(route: Route, step: Step, points: number): void {
    const { to, carry, rules } = step;
    for (const rule of rules) if (!this.rules.includes(rule)) this.rules.push(rule);
    const cost = route.cost + step.cost;
    const holds = this.#holds;
    if (to === NOWHERE || cost > points || holds[to] === BARREL) return;
    const risk = route.risk + this.#riskBetween(route.square, to);
    if (carry?.brink) return;
    // A carry onto a fighter leaves one on the last free square, unless one is passing through already.
    const isCarried = carry && risk < FATAL && (holds[carry.to] ?? BARREL) <= (holds[to] ?? EMPTY);
    if (isCarried) this.#offer(carry.to, cost, risk + this.#riskBetween(to, carry.to), step, route);
    else this.#offer(to, cost, risk, step, route);
  }

  #offer(square: Square, cost: number, risk: number, step: Step | undefined, before: Route | undefined): void {
    const rival = this.#latest[square];
    if (rival && rival.cost <= cost && rival.risk <= risk) return;
    this.#waiting[cost] = this.#latest[square] = { square, cost, risk, step, before, waiting: this.#waiting[cost] };
  }

  #riskBetween(from: Square, to: Square): number {
    const entries = this.#riskOfEntry;
    return (this.#riskOfSquare[to] ?? 0) + (entries[from] === 0 ? (entries[to] ?? 0) : 0);
  }

  #survey(game: Bout, seat: Seat): void {
    const { fighters, barrels } = game.world;
    const holds = this.#holds.fill(EMPTY);
    for (const square of barrels) holds[square] = BARREL;
    for (const { square } of fighters) if (square !== null) holds[square] = FIGHTER;
    holds[squareOf(game, seat)] = EMPTY;
    this.#riskOfSquare.fill(0);
    this.#riskOfEntry.fill(0);
    for (const { squares, dice, perEntry } of hazardsFor(game, seat)) {
      const risks = perEntry ? this.#riskOfEntry : this.#riskOfSquare;
      for (const square of squares) risks[square] = (risks[square] ?? 0) + (dice === 'fatal' ? FATAL : dice);
    }
  }
}
