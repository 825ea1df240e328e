import type { Square } from '../../arena/index.ts';
import { fighterOf, squareOf } from '../fighters.ts';
import type { Bout } from '../kit.ts';
import { hazardsFor } from './hazards.ts';
import { NOWHERE, type Step, type StepTable } from './steps.ts';

/** One step of a route, and the square that it ends on: its own, or the one that it is carried to. */
export interface Stride {
  readonly step: Step;
  readonly square: Square;
}

/** The risk of a fatal hazard. Any other's is its damage dice. */
export const FATAL = 1000;

const EMPTY = 0;
const FIGHTER = 1;
const BARREL = 2;
const NONE = -1;

// A route is a run of whole numbers in one table, which keeps the search from making any objects.
const SQUARE = 0;
const COST = 1;
const RISK = 2;
/** The place of its last step in the step table. */
const STEP = 3;
/** The route that it adds that step to. */
const BEFORE = 4;
/** The next route of the same cost that is waiting to be looked at. */
const WAITING = 5;
const ROUTE_SIZE = 6;

function read(table: Int32Array, index: number): number {
  return table[index] as number;
}

/**
 * Finds where a fighter can walk: for each square the safest route that their points allow, and of those the cheapest.
 * It runs at most decisions of a bout, so it keeps its tables, and they are good only until the next search.
 */
export class Pathfinder {
  /** The free squares that were reached, nearest first. */
  reached: Square[] = [];
  /** The house rules that had a hand in some step within reach. */
  rules: readonly string[] = [];
  readonly #holds: Int32Array;
  readonly #riskOfSquare: Int32Array;
  readonly #riskOfEntry: Int32Array;
  /** By square: the best route so far, and the one last put in line. */
  readonly #best: Int32Array;
  readonly #latest: Int32Array;
  /** By cost: the first route that is waiting. */
  #waiting = new Int32Array(64);
  #routes = new Int32Array(256 * ROUTE_SIZE);
  #used = 0;
  #steps: readonly Step[] = [];
  #searched: Bout | undefined;

  constructor(squares: number) {
    this.#holds = new Int32Array(squares);
    this.#riskOfSquare = new Int32Array(squares);
    this.#riskOfEntry = new Int32Array(squares);
    this.#best = new Int32Array(squares);
    this.#latest = new Int32Array(squares);
  }

  /** The routes of the fighter whose turn it is. All who ask about one decision share one search. */
  of(game: Bout): this {
    if (this.#searched === game) return this;
    const { seat, points } = game.world.turn;
    this.#survey(game);
    this.#search(game.derived.stepsOf(fighterOf(game, seat).team), squareOf(game, seat), points);
    this.#searched = game;
    return this;
  }

  /** To be called at each new decision, since the world has changed. */
  forget(): void {
    this.#searched = undefined;
  }

  /** The points that it takes to get to a square that was reached. */
  costTo(square: Square): number {
    return read(this.#routes, read(this.#best, square) + COST);
  }

  /** The risk of all the hazards on the way to a square that was reached. */
  riskTo(square: Square): number {
    return read(this.#routes, read(this.#best, square) + RISK);
  }

  /** The risk of the hazards on one square. */
  riskOn(square: Square): number {
    return read(this.#riskOfSquare, square) + read(this.#riskOfEntry, square);
  }

  /** The steps to a square, in order. There are none if it was not reached. */
  routeTo(square: Square): Stride[] {
    const routes = this.#routes;
    const strides: Stride[] = [];
    for (let route = read(this.#best, square); route > 0; route = read(routes, route + BEFORE)) {
      strides.push({ step: this.#steps[read(routes, route + STEP)] as Step, square: read(routes, route + SQUARE) });
    }
    return strides.reverse();
  }

  #search(table: StepTable, start: Square, points: number): void {
    const best = this.#best.fill(NONE);
    const reached: Square[] = [];
    let ruleBits = 0;
    if (this.#waiting.length <= points) this.#waiting = new Int32Array(2 * points);
    this.#waiting.fill(NONE);
    this.#latest.fill(NONE);
    this.#used = 0;
    this.#steps = table.steps;
    this.#offer(start, 0, 0, NONE, NONE);

    for (let cost = 0; cost <= points; cost++) {
      for (let route = read(this.#waiting, cost); route !== NONE; route = read(this.#routes, route + WAITING)) {
        const square = read(this.#routes, route + SQUARE);
        const risk = read(this.#routes, route + RISK);
        const known = read(best, square);
        // Routes come in order of cost, so a later one is of use only if it is safer.
        if (known !== NONE && read(this.#routes, known + RISK) <= risk) continue;
        best[square] = route;
        if (known === NONE && cost > 0 && this.#holds[square] === EMPTY) reached.push(square);
        if (cost === points || risk >= FATAL) continue;
        ruleBits |= read(table.ruleBits, square);
        this.#extend(route, square, cost, risk, points);
      }
    }
    this.reached = reached;
    this.rules = table.rules.filter((_, bit) => ruleBits & (1 << bit));
  }

  #extend(route: number, from: Square, spent: number, risked: number, points: number): void {
    const holds = this.#holds;
    for (let step = 4 * from; step < 4 * from + 4; step++) {
      const { to, cost, carry } = this.#steps[step] as Step;
      if (to === NOWHERE || spent + cost > points || holds[to] === BARREL || carry?.brink) continue;
      let square = to;
      let risk = risked + this.#riskBetween(from, to);
      // A carry onto a fighter leaves one on the last free square, unless one is passing through already.
      if (carry && risk < FATAL && read(holds, carry.to) <= read(holds, to)) {
        square = carry.to;
        risk += this.#riskBetween(to, square);
      }
      const rival = read(this.#latest, square);
      const isBeaten =
        rival !== NONE && read(this.#routes, rival + COST) <= spent + cost && read(this.#routes, rival + RISK) <= risk;
      if (!isBeaten) this.#offer(square, spent + cost, risk, step, route);
    }
  }

  #offer(square: Square, cost: number, risk: number, step: number, before: number): void {
    const route = this.#used;
    if (route === this.#routes.length) {
      const larger = new Int32Array(2 * route);
      larger.set(this.#routes);
      this.#routes = larger;
    }
    const routes = this.#routes;
    routes[route + SQUARE] = square;
    routes[route + COST] = cost;
    routes[route + RISK] = risk;
    routes[route + STEP] = step;
    routes[route + BEFORE] = before;
    routes[route + WAITING] = read(this.#waiting, cost);
    this.#waiting[cost] = this.#latest[square] = route;
    this.#used += ROUTE_SIZE;
  }

  #riskBetween(from: Square, to: Square): number {
    const entries = this.#riskOfEntry;
    return read(this.#riskOfSquare, to) + (entries[from] === 0 ? read(entries, to) : 0);
  }

  #survey(game: Bout): void {
    const { fighters, barrels, turn } = game.world;
    const holds = this.#holds.fill(EMPTY);
    for (const square of barrels) holds[square] = BARREL;
    for (const { square } of fighters) if (square !== null) holds[square] = FIGHTER;
    holds[squareOf(game, turn.seat)] = EMPTY;
    this.#riskOfSquare.fill(0);
    this.#riskOfEntry.fill(0);
    for (const { squares, dice, perEntry } of hazardsFor(game, turn.seat)) {
      const risks = perEntry ? this.#riskOfEntry : this.#riskOfSquare;
      for (const square of squares) risks[square] = read(risks, square) + (dice === 'fatal' ? FATAL : dice);
    }
  }
}
