import type { Face, Game, GameTypes, Roll, RuleInfo, Seat, Setup, SetupRequest, Text } from '../../kernel/index.ts';

/** Where a probe writes down one game. A name such as "deaths: lava" is a group and one of its members. */
export interface Notes {
  /** Something that did or did not happen. A game that says nothing of it is left out of its rate. */
  rate(name: string, happened: boolean): void;
  /** Adds to a count, which is 0 in a game that says nothing of it. */
  count(name: string, amount?: number): void;
  /** Puts a seat in a group, such as ("frame", "anvil"), for that group's win rate. */
  member(seat: Seat, kind: string, name: string): void;
  heat(layer: string, cell: number): void;
  /** Adds to a seat's luck. Over the ways in which a roll could fall, what is added for it must have a mean of zero. */
  luck(seat: Seat, purpose: string, amount: number): void;
}

export interface Watcher<T extends GameTypes> {
  readonly listen: (type: string, data: object) => void;
  /** Is shown the start of each round, in a game that is one of a pair. */
  round?(game: Game<T>): void;
  /** Is shown each roll of such a game, before anything comes of it. */
  roll?(game: Game<T>, roll: Roll, faces: readonly Face[]): void;
  finish(game: Pick<Game<T>, 'world' | 'content' | 'seats' | 'outcome'>): void;
}

/** The grid that heat is counted on, in reading order. */
export interface Grid {
  readonly width: number;
  /** What each cell is, in a word; empty where there is nothing to draw. */
  readonly cells: readonly Text[];
  /** Without it, columns are numbered from 1 as rows are. */
  readonly columnName?: (column: number) => string;
}

/** What the lab knows of one game beyond the kernel. A game without a probe still has lengths, seats and rules. */
export interface Probe<T extends GameTypes = GameTypes> {
  watch(notes: Notes): Watcher<T>;
  grid(setup: Setup<T>): Grid;
  /** Settings that deal at random what bots would otherwise choose, so that its effect can be told from theirs. */
  readonly fairDeal?: SetupRequest['settings'];
  /** What an author is likely to tune for in a mode, the likeliest first, each as `tune --aim` takes it. */
  aims(mode: string | undefined): string[];
  /** Whether the map has none of the terrain that a rule is about. */
  lacks?(setup: Setup<T>, rule: RuleInfo): boolean;
  /** The name of the map. */
  place?(setup: Setup<T>): string;
  /** The settings that lead to this set-up again, as far as the set-up tells them. */
  settings?(setup: Setup<T>): SetupRequest['settings'];
  /** Where a rule can come up, among the modes that it fits, for a study that names no mode or map. */
  suit?(rule: RuleInfo, modes: readonly string[]): Pick<SetupRequest, 'mode' | 'settings'> | undefined;
}

type Listeners<Events> = { readonly [Type in keyof Events]?: (data: Events[Type]) => void };

/** Hands each event to the listener for its type. */
export function listener<Events>(listeners: Listeners<Events>): Watcher<GameTypes>['listen'] {
  const byType = new Map(Object.entries(listeners) as [string, (data: object) => void][]);
  return (type, data) => byType.get(type)?.(data);
}
