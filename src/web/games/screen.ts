// The contract between the app's frame and a game's own screen.
import type { ComponentType } from 'react';
import type {
  Choice,
  Deadlines,
  DecisionView,
  GameDefinition,
  GameEvent,
  GameTypes,
  LogEntry,
  OptionRequest,
  Rule,
  RuleData,
  RuleSelection,
  Seat,
  SeatSetup,
  SetupRequest,
  Text,
  View,
} from '../../kernel/index.ts';

/** A board fills the box that it is given, which never scrolls and is a CSS size container named `board`. */
export interface BoardProps<T extends GameTypes = GameTypes> {
  readonly view: View<T>;
  /** The game with its house rules, wherever the board may be given a decision. */
  readonly definition?: GameDefinition<T>;
  /** What the viewer is to decide now. There is none while others play, in a replay, or while an answer is unsent. */
  readonly decision: DecisionView<T> | undefined;
  /** Answers `decision`, and with `followUps` the questions that it leads to. The frame shows any refusal. */
  readonly choose: (choice: Choice, followUps?: readonly Choice[]) => void;
  /** The entries that led to this view, to animate and sound once. Empty after a load, an undo or a jump in a replay. */
  readonly fresh: readonly LogEntry[];
  readonly log: readonly LogEntry[];
  /** In epoch milliseconds on this device. Look one up with `deadlineOf(deadlines, view.waiting[0])`. */
  readonly deadlines: Deadlines;
  /** Multiplies the length of every animation. At 0, as under reduced motion, there are none. */
  readonly tempo: number;
  /** A board that acts events out says how many have yet to begin, and the frame keeps those out of the log. */
  readonly holdBack: (events: number) => void;
  /** Whether other players can see this screen, so that what must stay secret even with open hands is hidden. */
  readonly isOverlooked?: boolean;
  /** The house rules that are on. */
  readonly rules: readonly Rule<T>[];
  /** Opens a house rule, or one of the game's `basics`, over the board. */
  readonly showRule: (id: string) => void;
}

/** A choice of house rules, as a person has ticked them. */
export interface RuleChoice {
  readonly rules: RuleSelection;
  /** By rule, and under `base` the base numbers. */
  readonly options: OptionRequest;
  /** The data rules that it carries, checked. They need not all be ticked. */
  readonly own?: readonly RuleData[];
  /** By id, the key on the shelf of each that came from there, so that the choice can follow edits to it. */
  readonly origins?: Readonly<Record<string, string>>;
}

/** A set-up in the making. A seat's name may still be empty, and seats past the mode's limit are kept, but sit out. */
export interface Draft extends RuleChoice {
  readonly mode: string;
  /** A seat of an online room carries its number there in `from`, so that its player can move with it. */
  readonly seats: readonly (SeatSetup & { readonly from?: Seat })[];
  readonly settings: Readonly<Record<string, unknown>>;
  /** The id under which this device keeps the map in `settings`, so that the draft can follow edits to it. */
  readonly origin?: string;
}

/** Something to know before starting a draft, which does not stand in the way. */
export interface Caution {
  readonly text: string;
  readonly remedy?: { readonly label: string; readonly draft: Draft };
}

export interface SettingsProps {
  readonly definition: GameDefinition;
  readonly draft: Draft;
  readonly onChange: (draft: Draft) => void;
}

export interface PicksProps {
  readonly definition: GameDefinition;
  readonly draft: Draft;
  readonly seat: Seat;
  readonly onChange: (picks: SeatSetup['picks']) => void;
}

/** A named choice of house rules. Those that do not fit the mode, or that the game lacks, are left out. */
export interface Preset {
  readonly title: Text;
  readonly text: Text;
  readonly rules: readonly string[];
  readonly options?: OptionRequest;
}

/** A piece of the base game's rules, for the reference and for `showRule`. */
export interface Topic {
  readonly id: string;
  readonly title: string;
  /** Its paragraphs. */
  readonly text: readonly string[];
}

/** How a game's events are told in brief, in a recap and after the game. */
export interface Story {
  /** How much of a headline an event is, against the game's others. At 0 it is never one. */
  readonly weigh: (event: GameEvent) => number;
  /** Whether it was done to this seat. `beside` are all the events of its entry. */
  readonly befalls: (event: GameEvent, seat: Seat, beside: readonly GameEvent[]) => boolean;
  /** What seats that win together are called, and their colour. */
  side(view: View, seats: readonly Seat[]): { readonly name: string; readonly colour: string };
}

export interface GameScreen<T extends GameTypes = GameTypes> {
  readonly Board: ComponentType<BoardProps<T>>;
  /** Controls for the game's own settings, such as its map. */
  readonly Settings?: ComponentType<SettingsProps>;
  /** Controls in a game's menu, for how this device plays it. */
  readonly Preferences?: ComponentType;
  /** A compact control or two, in a seat's row, for what it picks beforehand. */
  readonly Picks?: ComponentType<PicksProps>;
  /** The settings that a link to the set-up page carries, such as `?map=`. Throws an `InputError` if they are bad. */
  settingsFromLink?(query: URLSearchParams): Draft['settings'];
  cautions?(definition: GameDefinition, draft: Draft): readonly Caution[];
  /** The scores, for the end screen. */
  readonly Result?: ComponentType<Pick<BoardProps<T>, 'view' | 'log'>>;
  /** What one tap on the front page starts, and what the set-up page begins with. */
  readonly quickStart: Omit<SetupRequest, 'seed'>;
  /** The rules that this one tap leaves off, as they would open the game with a question that a newcomer cannot judge. */
  readonly notForNewcomers?: readonly string[];
  /** The house rules in the order that a newcomer meets them. Each must tell in the quick start, and follow those it needs. */
  readonly ladder: readonly string[];
  /** "All" and "None" are always offered besides. */
  readonly presets: readonly Preset[];
  readonly basics: (view?: View) => readonly Topic[];
  /** Whether people who share a screen need the hand-over curtain in this mode. An optional one starts off, and a usual one on. */
  curtain(mode: string): 'never' | 'optional' | 'usual';
  /** The milliseconds that these events take to show at normal speed. Bots and replays wait as long. */
  beat(events: readonly GameEvent[]): number;
  readonly story: Story;
  /** The topic among `basics` that explains a type of event. */
  readonly topicOf?: Readonly<Record<string, string>>;
}

/** Forgets a game's own types, for the frame that shows any game. */
export function anyScreen<T extends GameTypes>(screen: GameScreen<T>): GameScreen {
  return screen as unknown as GameScreen;
}
