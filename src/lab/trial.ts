import { BotRun, botStream, playRecorded } from '../bots/play.ts';
import {
  english,
  Game,
  hash,
  Match,
  messageOf,
  must,
  type Choice,
  type Face,
  type GameTypes,
  type Roll,
  type Edition,
  type GameDefinition,
  type Seat,
  type Setup,
  type Text,
} from '../kernel/index.ts';
import type { DataRuleView } from '../workshop/index.ts';
import type { LuckBySeat } from './luck.ts';
import type { Moment } from './pairing.ts';
import type { Notes, Probe, Watcher } from './probes/probe.ts';
import { isHouseDecision, Usage } from './usage.ts';

/** Far beyond any real game. One that gets here is counted as an error. */
const MOST_DECISIONS = 50_000;
const ENDLESS = `The game did not end in ${MOST_DECISIONS} decisions.`;

/** For each layer, a count for each cell. */
export type Heat = Record<string, Record<number, number>>;

/** All that the lab keeps of one game. */
export interface Trial {
  /** `overrule play` plays the same game from this. */
  readonly seed: string;
  /** Why it stopped short, if it did. Nothing else of such a game is measured. */
  readonly error?: string;
  /** Of the final state. A game that is one of a pair goes without, since it is followed at every step. */
  readonly hash: string;
  readonly decisions: number;
  readonly winners?: readonly Seat[];
  readonly fired: Readonly<Record<string, number>>;
  /** For each rule that adds actions, how often a bot took one. It fires by merely offering them. */
  readonly taken?: Readonly<Record<string, number>>;
  /** The data rules that passed a limit, and were stopped. */
  readonly stopped?: readonly string[];
  readonly rates: Readonly<Record<string, number>>;
  readonly counts: Readonly<Record<string, number>>;
  /** The counters of data rules at the end. A game without the rule has none, so they are not paired. */
  readonly counters?: Readonly<Record<string, number>>;
}

export const seatRate = (seat: Seat): string => `win rate by seat: ${seat}`;

export const isCounter = (name: string): boolean => /^(a player’s )?count at the end: /.test(name);

export function addHeat(heat: Heat, layer: string, cell: number, amount = 1): void {
  const cells = (heat[layer] ??= {});
  cells[cell] = (cells[cell] ?? 0) + amount;
}

class TrialNotes implements Notes {
  readonly rates: Record<string, number> = {};
  readonly counts: Record<string, number> = {};
  readonly groups = new Map<string, Seat[]>();
  readonly luckBySeat: Record<string, number>[];

  constructor(
    private readonly layers: Heat,
    seats: readonly Seat[],
  ) {
    this.luckBySeat = seats.map(() => ({}));
  }

  rate(name: string, happened: boolean): void {
    this.rates[name] = Number(happened);
  }

  count(name: string, amount = 1): void {
    this.counts[name] = (this.counts[name] ?? 0) + amount;
  }

  member(seat: Seat, kind: string, name: string): void {
    const group = `win rate by ${kind}: ${name}`;
    this.groups.set(group, [...(this.groups.get(group) ?? []), seat]);
  }

  heat(layer: string, cell: number): void {
    addHeat(this.layers, layer, cell);
  }

  luck(seat: Seat, purpose: string, amount: number): void {
    const totals = must(this.luckBySeat[seat]);
    totals[purpose] = (totals[purpose] ?? 0) + amount;
  }
}

function ofDataRules(game: Game): Pick<Trial, 'stopped' | 'counters'> {
  const stopped: string[] = [];
  const counters: Record<string, number> = {};
  for (const rule of game.edition.rules) {
    if (!game.edition.definition.rules.some(({ id, data }) => id === rule.id && data)) continue;
    const view = rule.code.view?.(game.context(rule), 'all') as DataRuleView<Text>;
    if (view.stopped) stopped.push(rule.id);
    for (const { name, seat, value = 0 } of view.tallies) {
      const figure = `${seat === undefined ? 'count at the end' : 'a player’s count at the end'}: ${english(name)}`;
      counters[figure] = (counters[figure] ?? 0) + (seat === undefined ? value : value / game.seats.length);
    }
  }
  return { stopped, counters };
}

/** One game between bots, which adds its heat to `heat`. If it throws, it is over, and its trial says why. */
export class Course {
  /** How each of the rules that are being compared is used, if it is on. */
  readonly usage = new Map<string, Usage>();
  /** Where the last `advance` began, and the base game's choice that it made. */
  since: Moment = { decision: 0, round: 1 };
  choice: Choice | undefined;
  readonly #notes: TrialNotes;
  readonly #watcher: Watcher<GameTypes> | undefined;
  readonly #isPaired: boolean;
  readonly #owners: ReadonlyMap<string, string>;
  readonly #taken: Record<string, number>;
  #play: { game: Game; bots: BotRun<GameTypes> } | undefined;
  #error: string | undefined;
  #decisions = 0;
  #round = 0;

  /** A game that is one of a pair is told which rules are `compared`, and measures more. */
  constructor(
    private readonly edition: Edition,
    probe: Probe | undefined,
    private readonly seed: string,
    heat: Heat,
    compared?: readonly string[],
  ) {
    this.#notes = new TrialNotes(heat, edition.seats);
    this.#watcher = probe?.watch(this.#notes);
    this.#isPaired = compared !== undefined;
    this.#owners = new Map(edition.actions.flatMap(({ action, rule }) => (rule ? [[action.type, rule.id]] : [])));
    this.#taken = Object.fromEntries([...this.#owners.values()].map((id) => [id, 0]));
    for (const { id } of edition.rules) if (compared?.includes(id)) this.usage.set(id, new Usage(edition, id));
    this.#guarded(() => {
      const onRoll = compared && ((roll: Roll, faces: readonly Face[]) => this.#showRoll(roll, faces));
      const game = Game.start(edition, seed, { listen: this.#watcher?.listen, onRoll });
      this.#play = { game, bots: new BotRun(game, botStream(seed)) };
      if (compared) this.#answerHouseRules();
    });
  }

  get isOver(): boolean {
    return this.#error !== undefined || this.#game.outcome !== null;
  }

  /** What two games must have in common to be alike. */
  get position(): unknown {
    return this.#error ?? [this.#game.world, this.#game.outcome?.winners];
  }

  get luck(): LuckBySeat {
    return this.#notes.luckBySeat;
  }

  /** Makes one of the base game's decisions, and then any that only house rules put. So two alike games keep in step. */
  advance(): void {
    if (this.isOver) return;
    this.#guarded(() => {
      this.since = { decision: this.#decisions, round: this.edition.definition.round(this.#game) };
      this.choice = this.#decide();
      this.#answerHouseRules();
    });
  }

  playOut(): void {
    this.#guarded(() => {
      while (!this.isOver) this.#decide();
    });
  }

  /** Plays what is left of the game, and measures it. Call it once. */
  finish(): Trial {
    this.playOut();
    const trial = this.#error === undefined ? this.#guarded(() => this.#measure()) : undefined;
    const { seed } = this;
    return trial ?? { seed, error: this.#error, hash: 'error', decisions: 0, fired: {}, rates: {}, counts: {} };
  }

  get #game(): Game {
    return must(this.#play).game;
  }

  #guarded<V>(work: () => V): V | undefined {
    try {
      return work();
    } catch (thrown) {
      this.#error = messageOf(thrown);
      return undefined;
    }
  }

  #answerHouseRules(): void {
    while (!this.isOver && isHouseDecision(this.edition, must(this.#game.decisions[0]))) this.#decide();
  }

  #decide(): Choice {
    if (this.#decisions >= MOST_DECISIONS) throw new Error(ENDLESS);
    const { game, bots } = must(this.#play);
    const decision = must(game.decisions[0], 'an open decision');
    if (this.#isPaired) this.#showRound(game);
    const choice = bots.answer(decision);
    const owner = this.#owners.get(choice.type);
    if (owner !== undefined) this.#taken[owner] = (this.#taken[owner] ?? 0) + 1;
    if (this.#isPaired) {
      const at = { decision: this.#decisions, round: this.#round };
      for (const usage of this.usage.values()) usage.note(game, decision, choice, at);
    }
    this.#decisions++;
    return choice;
  }

  #showRoll(roll: Roll, faces: readonly Face[]): void {
    const game = this.#play?.game;
    game?.quietly(() => this.#watcher?.roll?.(game, roll, faces));
  }

  #showRound(game: Game): void {
    const round = this.edition.definition.round(game);
    if (round === this.#round) return;
    this.#round = round;
    this.#watcher?.round?.(game);
  }

  #measure(): Trial {
    const [game, notes, decisions] = [this.#game, this.#notes, this.#decisions];
    const { winners } = must(game.outcome);
    notes.count('rounds', this.edition.definition.round(game));
    notes.count('decisions', decisions);
    for (const seat of game.seats) notes.rate(seatRate(seat), winners.includes(seat));
    this.#watcher?.finish(game);
    // A game counts once for a group, however many seats are in it, since their results hang together.
    for (const [name, seats] of notes.groups) {
      notes.rates[name] = seats.filter((seat) => winners.includes(seat)).length / seats.length;
    }
    const { rates, counts } = notes;
    const figures = { decisions, winners, fired: game.fired, taken: this.#taken, rates, counts };
    return { seed: this.seed, hash: this.#isPaired ? '' : hash(game.state), ...figures, ...ofDataRules(game) };
  }
}

/** Plays the same game as a `Course`, and records it. One with an `error` stands as it did just before. */
export function recordTrial(definition: GameDefinition, setup: Setup): { match: Match; error?: string } {
  const match = Match.start(definition, setup);
  try {
    playRecorded(match, botStream(setup.seed), MOST_DECISIONS);
    return { match, error: match.game.outcome ? undefined : ENDLESS };
  } catch (thrown) {
    return { match, error: messageOf(thrown) };
  }
}
