import { must, type GameDefinition, type Setup, type SetupRequest } from '../../kernel/index.ts';
import type { ArmResult, Runner } from '../batch.ts';
import { Simulation, type SimulationResult } from '../simulation.ts';
import { runStudy, type Watch } from '../study.ts';
import { aimAmong, readAim, readingOf, type Aim, type AskedAim, type Reading } from './aim.ts';
import { readRanges, setupWith, withOwners, type Range, type Values } from './knobs.ts';
import { Search, type Stage, type Point } from './search.ts';

export interface TuningRequest {
  /** Each as `NAME=A..B`. */
  readonly vary: readonly string[];
  /** As `METRIC=VALUE`. */
  readonly aim: string;
}

export interface Tried extends Reading {
  readonly values: Values;
  readonly games: number;
}

export interface Best extends Tried {
  /** Whether its figure is from seeds that the search never saw. Only a run that was stopped lacks those. */
  readonly isFresh: boolean;
  /** Whether the interval from fresh seeds holds the aim. */
  readonly confirmed: boolean;
}

export interface TuningResult {
  /** It and `best` are null until a game has been played to its end. */
  readonly aim: Aim | null;
  readonly tried: readonly Tried[];
  readonly best: Best | null;
  /** In all, with those that threw. */
  readonly games: number;
  readonly errors: number;
}

/** A slip in the name of a figure is told after so many games of each point, and not after a whole stage. */
const GAMES_TO_KNOW_FIGURES = 5;

/** The games of one point. */
class Candidate {
  games = 0;
  readonly simulation: Simulation;
  #result: SimulationResult | undefined;

  constructor(
    readonly point: Point,
    readonly values: Values,
    setup: Setup,
  ) {
    this.simulation = new Simulation(setup);
  }

  add(result: ArmResult): void {
    this.games += result.trials.length;
    this.simulation.add([result]);
    this.#result = undefined;
  }

  get metrics(): SimulationResult['metrics'] {
    return (this.#result ??= this.simulation.result).metrics;
  }

  get finished(): number {
    return this.games - this.simulation.ledger.errors;
  }

  tried(aim: Aim): Tried {
    return { values: this.values, ...readingOf(aim, this.metrics), games: this.finished };
  }
}

/**
 * Looks for the values that bring a figure nearest to an aim. All are played on the same seeds, and the best again on
 * fresh ones, since whichever wins a search was helped by its luck.
 */
export class Tuning {
  readonly ranges: readonly Range[];
  /** With the first value of each range. */
  readonly setup: Setup;
  readonly #request: SetupRequest;
  readonly #asked: AskedAim;
  readonly #search: Search;
  readonly #candidates = new Map<string, Candidate>();
  #fresh: Candidate | undefined;
  #aim: Aim | undefined;
  #games = 0;

  /** `games` is the most that any values get in the search, and what the best get afresh. */
  constructor(
    private readonly definition: GameDefinition,
    request: SetupRequest,
    { vary, aim }: TuningRequest,
    private readonly games: number,
  ) {
    this.#asked = readAim(aim);
    this.ranges = readRanges(definition, request, vary);
    this.#request = withOwners(definition, request, vary);
    this.#search = new Search(this.ranges, games);
    this.setup = this.#candidateAt(this.ranges.map(({ from }) => from)).simulation.setup;
  }

  /** About how many games it will play in all. */
  get cost(): number {
    return this.#search.cost + this.games;
  }

  get simulations(): Simulation[] {
    return [...this.#candidates.values(), ...(this.#fresh ? [this.#fresh] : [])].map(({ simulation }) => simulation);
  }

  async run(runner: Runner, watch: Watch = {}): Promise<void> {
    const stages = this.#search.stages((point) => this.#missOf(point));
    let next = stages.next();
    for (; !next.done; next = stages.next()) {
      await this.#playStage(next.value, runner, watch);
      if (watch.signal?.aborted || !this.#aim) return;
    }
    const { point, values, simulation } = this.#candidateAt(next.value);
    this.#fresh = new Candidate(point, values, { ...simulation.setup, seed: `${simulation.setup.seed}/fresh` });
    await this.#play([this.#fresh], this.games, runner, watch);
  }

  get result(): TuningResult {
    const aim = this.#aim;
    const totals = { games: this.#games, errors: this.simulations.reduce((all, { ledger }) => all + ledger.errors, 0) };
    if (!aim) return { aim: null, tried: [], best: null, ...totals };
    const played = [...this.#candidates.values()].filter(({ finished }) => finished > 0);
    played.sort((a, b) => a.point.map((value, index) => value - must(b.point[index])).find(Boolean) ?? 0);
    return { aim, tried: played.map((each) => each.tried(aim)), best: this.#bestAmong(played, aim), ...totals };
  }

  #bestAmong(played: readonly Candidate[], aim: Aim): Best {
    if (this.#fresh?.finished) {
      const fresh = this.#fresh.tried(aim);
      return { ...fresh, isFresh: true, confirmed: fresh.low <= aim.value && aim.value <= fresh.high };
    }
    const most = Math.max(...played.map(({ games }) => games));
    const points = played.filter(({ games }) => games === most).map(({ point }) => point);
    const [leader] = this.#search.ranked(points, (point) => this.#missOf(point));
    return { ...this.#candidateAt(must(leader)).tried(aim), isFresh: false, confirmed: false };
  }

  #missOf(point: Point): Reading {
    const [candidate, aim] = [this.#candidateAt(point), must(this.#aim)];
    if (candidate.finished === 0) return { value: Number.MAX_VALUE, low: Infinity, high: Infinity };
    const { value, low, high } = candidate.tried(aim);
    return { value: value - aim.value, low: low - aim.value, high: high - aim.value };
  }

  #candidateAt(point: Point): Candidate {
    const known = this.#candidates.get(point.join());
    if (known) return known;
    const values = Object.fromEntries(this.ranges.map(({ name }, index) => [name, must(point[index])]));
    const candidate = new Candidate(point, values, setupWith(this.definition, this.#request, values));
    this.#candidates.set(point.join(), candidate);
    return candidate;
  }

  async #playStage({ points, games }: Stage, runner: Runner, watch: Watch): Promise<void> {
    const field = points.map((point) => this.#candidateAt(point));
    // A member of a group, such as one cause of death, may take many games to show itself.
    const enough = this.#asked.metric.includes(':') ? games : Math.min(games, GAMES_TO_KNOW_FIGURES);
    if (!this.#aim) {
      await this.#play(field, enough, runner, watch);
      const metrics = field.flatMap((each) => (each.finished > 0 ? each.metrics : []));
      if (metrics.length === 0 || watch.signal?.aborted) return;
      this.#aim = aimAmong(metrics, this.#asked);
    }
    await this.#play(field, games, runner, watch);
  }

  /** Brings candidates that have had equally many games up to `games`. */
  async #play(field: readonly Candidate[], games: number, runner: Runner, watch: Watch): Promise<void> {
    const first = field[0]?.games ?? games;
    const add = (results: readonly ArmResult[]): void => {
      results.forEach((result, arm) => {
        must(field[arm]).add(result);
        this.#games += result.trials.length;
      });
      watch.onProgress?.(this.#games);
    };
    const arms = field.map(({ simulation }) => simulation.setup);
    await runStudy({ arms, add }, runner, { first, games: games - first, signal: watch.signal });
  }
}
