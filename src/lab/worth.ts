// Is a rule worth using? Restricted play (Jaffe and others, 2012): one side may use it while the others may not.
import { Edition, Game, msg, must, worded } from '../kernel/index.ts';
import type { GameDefinition, Habit, Message, Seat, Setup, Worded } from '../kernel/index.ts';
import type { ArmResult } from './batch.ts';
import { pairedRates, Sample, type Interval } from './statistics.ts';
import type { Study } from './study.ts';
import { seatRate, type Trial } from './trial.ts';

export type WorthVerdict = 'trap' | 'real choice' | 'always right' | 'no clear gain' | 'never offered';

/** A change in the side's win rate, as a share. */
export interface Edge extends Interval {
  readonly difference: number;
}

interface Edges {
  /** Using it when the bot sees fit, against never. */
  readonly judged: Edge;
  /** Using it at every chance, against never. */
  readonly always: Edge;
  /** Using it when the bot sees fit, against at every chance. */
  readonly judgement: Edge;
}

interface Finding extends Edges {
  readonly rule: string;
  /** The side that may use it: the first seat and its allies. */
  readonly seats: readonly Seat[];
  readonly games: number;
  /** The side's win rate when nobody uses it. */
  readonly never: number;
  readonly verdict: WorthVerdict;
  readonly text: Message;
}

export type WorthResult = Worded<Finding>;

/** A rule is not called a trap while using it well might add this much to the win rate. */
const SLIGHT = 0.05;

export function verdictOn({ judged, always, judgement }: Edges): Exclude<WorthVerdict, 'never offered'> {
  if (judged.low > 0 || always.low > 0) return judgement.low > 0 ? 'real choice' : 'always right';
  return Math.min(judged.high, always.high) < 0 && judged.high < SLIGHT ? 'trap' : 'no clear gain';
}

const points = (share: number): number => Math.round(100 * share);

function inWords(verdict: WorthVerdict, { judged, always }: Edges): Message {
  switch (verdict) {
    case 'always right':
      return msg(
        'It is always right: using it at every chance adds {always} points to the win rate, and picking the moment did no better for certain.',
        { always: points(always.difference) },
      );
    case 'real choice':
      return msg(
        'It is a real choice: picking the moment adds {judged} points to the win rate, which is {more} more than using it at every chance.',
        { judged: points(judged.difference), more: points(judged.difference - always.difference) },
      );
    case 'trap':
      return msg('It is a trap: using it can cost {cost} points of win rate, and the bots found no gain in it.', {
        cost: -points(Math.min(always.difference, judged.difference)),
      });
    case 'no clear gain':
      return msg('It is not clearly worth using: it adds at most {most} points to the win rate.', {
        most: Math.ceil(100 * Math.max(judged.high, always.high)),
      });
    case 'never offered':
      return msg('The bots never had a chance to use it.');
  }
}

function edgeOf(differences: Sample): Edge {
  const { low, high } = pairedRates(differences);
  return { difference: differences.mean, low, high };
}

/** Plays each seed three times: nobody uses the rule, one side does as its bots see fit, and that side always does. */
export class Worth implements Study {
  readonly arms: readonly Setup[];
  readonly #never = new Sample();
  readonly #differences = { judged: new Sample(), always: new Sample(), judgement: new Sample() };
  #wasUsed = false;

  private constructor(
    setup: Setup,
    readonly rule: string,
    readonly seats: readonly Seat[],
  ) {
    const arm = (own: Habit | undefined): Setup => ({
      ...setup,
      seats: setup.seats.map((each, seat) => {
        const habit = seats.includes(seat) ? own : 'never';
        return habit ? { ...each, habits: { [rule]: habit } } : each;
      }),
    });
    this.arms = [arm('never'), arm(undefined), arm('always')];
  }

  /** The study of a rule that is on in a set-up, if it gives players an action, a question or a goal. */
  static of(definition: GameDefinition, setup: Setup, rule: string): Worth | undefined {
    if (!Object.hasOwn(setup.rules, rule)) return undefined;
    const edition = new Edition(definition, setup);
    const { actions = [], frames = [], hints } = edition.rule(rule).code;
    if (actions.length === 0 && !frames.some((frame) => 'spec' in frame) && !hints) return undefined;
    return new Worth(setup, rule, definition.heuristic?.allies?.(Game.start(edition, setup.seed), 0) ?? [0]);
  }

  add(results: readonly ArmResult[]): void {
    must(results[0]).trials.forEach((_trial, game) => {
      const trials = results.map((arm) => must(arm.trials[game]));
      if (trials.some(({ error }) => error !== undefined)) return;
      const [never = 0, judged = 0, always = 0] = trials.map(({ rates }: Trial) => rates[seatRate(0)]);
      this.#never.add(never);
      this.#differences.judged.add(judged - never);
      this.#differences.always.add(always - never);
      this.#differences.judgement.add(judged - always);
      this.#wasUsed ||= trials.some(({ hash }) => hash !== trials[0]?.hash);
    });
  }

  get result(): WorthResult {
    const { judged, always, judgement } = this.#differences;
    const edges = { judged: edgeOf(judged), always: edgeOf(always), judgement: edgeOf(judgement) };
    const verdict = this.#wasUsed ? verdictOn(edges) : 'never offered';
    const { rule, seats } = this;
    const { count: games, mean: never } = this.#never;
    return worded({ rule, seats, games, never, ...edges, verdict, text: inWords(verdict, edges) });
  }
}
