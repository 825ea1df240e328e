// Is a rule worth using? Restricted play (Jaffe and others, 2012): one side may use it while the others may not.
import { strangersIn } from '../bots/judge/strangers.ts';
import { Edition, Game, msg, must, sum, worded } from '../kernel/index.ts';
import type { GameDefinition, Habit, HasMessages, Message, Seat, Setup, Text, Worded } from '../kernel/index.ts';
import { MARGIN_OF_AN_ANSWER } from './answer.ts';
import type { ArmResult } from './batch.ts';
import { pairedRates, Sample, type Interval } from './statistics.ts';
import type { Study } from './study.ts';
import { seatRate } from './trial.ts';

export type WorthVerdict =
  'trap' | 'real choice' | 'always right' | 'not worth using' | 'no clear gain' | 'never offered';

/** A rule with no action or question of its own may still give players somewhere to go, or to keep off. */
type Offers = 'choice' | 'goal';

/** A change in a side's win rate, as a share. */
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
  readonly offers: Offers;
  /** The seats of each side. Each side has its turn at being the one that may use it. */
  readonly sides: readonly (readonly Seat[])[];
  /** How many seeds were played. */
  readonly games: number;
  /** A side's win rate when nobody uses it. */
  readonly never: number;
  readonly verdict: WorthVerdict;
  readonly text: Message;
}

export type WorthResult = Worded<Finding> & HasMessages;

/** The verdict's sentence, to be worded in any language. */
export const sentenceOf = ({ text, messages }: WorthResult): Text => messages?.text ?? text;

/** A rule is not written off while using it might add this much to the win rate. */
const SLIGHT = 0.05;

export function verdictOn({ judged, always, judgement }: Edges): Exclude<WorthVerdict, 'never offered'> {
  const takesJudgement = judgement.low > 0 || always.difference < judged.difference / 2;
  if (judged.low > 0 || always.low > 0) return takesJudgement ? 'real choice' : 'always right';
  if (Math.max(judged.high, always.high) >= SLIGHT) return 'no clear gain';
  return Math.min(judged.high, always.high) < 0 ? 'trap' : 'not worth using';
}

const points = (share: number): number => Math.round(100 * share);

function inWords(verdict: WorthVerdict, edges: Edges, offers: Offers): Message {
  const [judged, always] = [points(edges.judged.difference), points(edges.always.difference)];
  if (verdict === 'never offered') return msg('The bots never had a chance to use it.');
  if (verdict === 'no clear gain' || verdict === 'not worth using') {
    const most = Math.max(0, Math.ceil(100 * Math.max(edges.judged.high, edges.always.high)));
    return verdict === 'not worth using'
      ? msg('It is not worth using: at most, it adds {most, plural, one {# point} other {# points}} to the win rate.', {
          most,
        })
      : msg(
          'It is too soon to say whether it is worth using: it could add up to {most, plural, one {# point} other {# points}} to the win rate.',
          { most },
        );
  }
  if (offers === 'goal') {
    return verdict === 'trap'
      ? msg('It is a trap: playing for it costs {cost, plural, one {# point} other {# points}} of win rate.', {
          cost: -judged,
        })
      : msg('It pays to play for it: that adds {judged, plural, one {# point} other {# points}} to the win rate.', {
          judged,
        });
  }
  if (verdict === 'trap') {
    return msg(
      'It is a trap, and not worth using: it can cost {cost, plural, one {# point} other {# points}} of win rate, and the bots found no clear gain in it.',
      {
        cost: -Math.min(judged, always),
      },
    );
  }
  if (verdict === 'always right') {
    return msg(
      'It is always right: using it at every chance adds {always, plural, one {# point} other {# points}} to the win rate, and picking the moment is not clearly better.',
      { always },
    );
  }
  return msg(
    'It is a real choice: picking the moment adds {judged, plural, one {# point} other {# points}} to the win rate, which is {more} more than using it at every chance.',
    { judged, more: judged - always },
  );
}

function edgeOf(differences: Sample): Edge {
  const { low, high } = pairedRates(differences);
  return { difference: differences.mean, low, high };
}

/** Plays each seed with nobody using the rule, and then for each side with it alone doing so: as judged, and always. */
export class Worth implements Study {
  readonly arms: readonly Setup[];
  readonly #never = new Sample();
  readonly #differences = { judged: new Sample(), always: new Sample(), judgement: new Sample() };
  #wasUsed = false;

  private constructor(
    setup: Setup,
    readonly rule: string,
    readonly offers: Offers,
    readonly sides: readonly (readonly Seat[])[],
  ) {
    const arm = (side: readonly Seat[], own?: Habit): Setup => ({
      ...setup,
      seats: setup.seats.map((each, seat) => {
        const habit = side.includes(seat) ? own : 'never';
        return habit ? { ...each, habits: { [rule]: habit } } : each;
      }),
    });
    const always = offers === 'choice' ? sides.map((side) => arm(side, 'always')) : [];
    this.arms = [arm([]), ...sides.map((side) => arm(side)), ...always];
  }

  /** The study of a rule that is on in a set-up, if it gives players an action, a question or a goal. */
  static of(definition: GameDefinition, setup: Setup, rule: string): Worth | undefined {
    if (!Object.hasOwn(setup.rules, rule)) return undefined;
    const edition = new Edition(definition, setup);
    const { code } = edition.rule(rule);
    const { actions = [], frames = [] } = code;
    const isChoice = actions.length > 0 || frames.some((frame) => 'spec' in frame);
    if (!isChoice && !code.hints && !strangersIn(edition).marking.some(({ id }) => id === rule)) return undefined;
    const game = Game.start(edition, setup.seed);
    const allies = game.seats.map((seat) => definition.heuristic?.allies?.(game, seat) ?? [seat]);
    const sides = allies.filter((side, seat) => side[0] === seat);
    return new Worth(setup, rule, isChoice ? 'choice' : 'goal', sides);
  }

  add(results: readonly ArmResult[]): void {
    must(results[0]).trials.forEach((_trial, game) => {
      const trials = results.map((arm) => must(arm.trials[game]));
      if (trials.some(({ error }) => error !== undefined)) return;
      // The sides' results on one seed hang together, so the seed counts once, with their mean.
      const { sides } = this;
      const winRate = (armOf: (side: number) => number): number =>
        sum(sides.map(([seat = 0], side) => trials[armOf(side)]?.rates[seatRate(seat)] ?? 0)) / sides.length;
      const never = winRate(() => 0);
      const judged = winRate((side) => 1 + side);
      const always = this.offers === 'choice' ? winRate((side) => 1 + sides.length + side) : judged;
      this.#never.add(never);
      this.#differences.judged.add(judged - never);
      this.#differences.always.add(always - never);
      this.#differences.judgement.add(judged - always);
      this.#wasUsed ||= trials.some(({ hash }) => hash !== trials[0]?.hash);
    });
  }

  settle(margin: number): boolean {
    const { judged, always, judgement } = this.#differences;
    const gains = [judged, always].map(edgeOf);
    const isPrecise = [...gains, edgeOf(judgement)].every(({ low, high }) => high - low <= 2 * margin);
    // An interval that is narrower than `SLIGHT` cannot hold both no gain and a real one.
    const isTelling = ({ low, high }: Edge): boolean => high - low < SLIGHT || high < 0 || low > SLIGHT;
    return isPrecise && (margin > MARGIN_OF_AN_ANSWER || gains.every(isTelling));
  }

  get result(): WorthResult {
    const { judged, always, judgement } = this.#differences;
    const edges = { judged: edgeOf(judged), always: edgeOf(always), judgement: edgeOf(judgement) };
    const verdict = this.#wasUsed ? verdictOn(edges) : 'never offered';
    const { rule, offers, sides } = this;
    const { count: games, mean: never } = this.#never;
    return worded({ rule, offers, sides, games, never, ...edges, verdict, text: inWords(verdict, edges, offers) });
  }
}
