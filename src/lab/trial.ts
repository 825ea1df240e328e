import { botStream, playOut, playRecorded } from '../bots/play.ts';
import {
  Game,
  hash,
  Match,
  messageOf,
  type Edition,
  type GameDefinition,
  type Seat,
  type Setup,
  type Text,
} from '../kernel/index.ts';
import type { DataRuleView } from '../workshop/index.ts';
import type { Notes, Probe } from './probes/probe.ts';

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
  readonly hash: string;
  readonly decisions: number;
  readonly fired: Readonly<Record<string, number>>;
  /** For each rule that adds actions, how often a bot took one. It fires by merely offering them. */
  readonly taken?: Readonly<Record<string, number>>;
  /** The data rules that passed a limit, and were stopped. */
  readonly stopped?: readonly string[];
  readonly rates: Readonly<Record<string, number>>;
  readonly counts: Readonly<Record<string, number>>;
  /** The counters of data rules at the end. A game without the rule has none, so they are never compared. */
  readonly counters?: Readonly<Record<string, number>>;
}

export const seatRate = (seat: Seat): string => `win rate by seat: ${seat}`;

export function addHeat(heat: Heat, layer: string, cell: number, amount = 1): void {
  const cells = (heat[layer] ??= {});
  cells[cell] = (cells[cell] ?? 0) + amount;
}

class TrialNotes implements Notes {
  readonly rates: Record<string, number> = {};
  readonly counts: Record<string, number> = {};
  readonly groups = new Map<string, Seat[]>();

  constructor(private readonly layers: Heat) {}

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
}

function ofDataRules(game: Game): Pick<Trial, 'stopped' | 'counters'> {
  const stopped: string[] = [];
  const counters: Record<string, number> = {};
  for (const rule of game.edition.rules) {
    if (!game.edition.definition.rules.some(({ id, data }) => id === rule.id && data)) continue;
    const view = rule.code.view?.(game.context(rule), 'all') as DataRuleView<Text>;
    if (view.stopped) stopped.push(rule.id);
    for (const { name, seat, value = 0 } of view.tallies) {
      const figure = `${seat === undefined ? 'count at the end' : 'a player’s count at the end'}: ${name}`;
      counters[figure] = (counters[figure] ?? 0) + (seat === undefined ? value : value / game.seats.length);
    }
  }
  return { stopped, counters };
}

/** Plays one game between bots, and adds its heat to `heat`. */
export function playTrial(edition: Edition, probe: Probe | undefined, seed: string, heat: Heat): Trial {
  const notes = new TrialNotes(heat);
  const watcher = probe?.watch(notes);
  const owners = new Map(edition.actions.flatMap(({ action, rule }) => (rule ? [[action.type, rule.id]] : [])));
  const taken = Object.fromEntries([...owners.values()].map((id) => [id, 0]));
  try {
    const game = Game.start(edition, seed, { listen: watcher?.listen });
    const decisions = playOut(game, botStream(seed), MOST_DECISIONS, ({ type }) => {
      const rule = owners.get(type);
      if (rule !== undefined) taken[rule] = (taken[rule] ?? 0) + 1;
    });
    const winners = game.outcome?.winners;
    if (!winners) throw new Error(ENDLESS);

    notes.count('rounds', edition.definition.round(game));
    notes.count('decisions', decisions);
    for (const seat of game.seats) notes.rate(seatRate(seat), winners.includes(seat));
    watcher?.finish(game);
    // A game counts once for a group, however many seats are in it, since their results hang together.
    for (const [name, seats] of notes.groups) {
      notes.rates[name] = seats.filter((seat) => winners.includes(seat)).length / seats.length;
    }
    const { rates, counts } = notes;
    return { seed, hash: hash(game.state), decisions, fired: game.fired, taken, rates, counts, ...ofDataRules(game) };
  } catch (thrown) {
    const error = messageOf(thrown);
    return { seed, error, hash: 'error', decisions: 0, fired: {}, rates: {}, counts: {} };
  }
}

/** Plays the same game as `playTrial`, and records it. One with an `error` stands as it did just before. */
export function recordTrial(definition: GameDefinition, setup: Setup): { match: Match; error?: string } {
  const match = Match.start(definition, setup);
  try {
    playRecorded(match, botStream(setup.seed), MOST_DECISIONS);
    return { match, error: match.game.outcome ? undefined : ENDLESS };
  } catch (thrown) {
    return { match, error: messageOf(thrown) };
  }
}
