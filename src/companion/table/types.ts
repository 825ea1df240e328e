import type { Die, Face, Game, GameTypes, OptionValues, Seat, Text, Timer } from '../../kernel/index.ts';
import type { Choices, Value, Values } from './field.ts';
import type { Furniture } from './furniture.ts';
import type { Row } from './ledger.ts';
import type { Standing } from './layout.ts';
import type { Puzzle } from './puzzles.ts';
import type { Past, Tonight } from './tonight.ts';
import type { TableView } from './view.ts';

/** One thing that someone does at the table: the type of a deed, and values for its fields. */
export interface Tap {
  readonly type: string;
  /** Accepts the verdicts that it leads to, but for those that ask a question. */
  readonly atOnce?: boolean;
  readonly [field: string]: Value | undefined;
}

export interface Dice {
  readonly die: Die;
  readonly count: number;
  /** What the roll is for, as the log puts it after "for". */
  readonly label: Text;
  /** Whose roll it is, if it is any player's. That need not be who taps the faces in. */
  readonly by?: Seat;
  /** That only their total counts, or only the best of them. Real dice are then given as that one face. */
  readonly read?: 'total' | 'best';
}

export interface Outcome {
  readonly text: Text;
  /** What is done once the table has accepted it. */
  readonly then?: readonly Tap[];
}

/** Every way in which a call could go, and the one that the rules give. It changes nothing until it is accepted. */
export interface Verdict {
  readonly outcomes: readonly Outcome[];
  readonly given: number;
  /** With this, the rules leave the outcome to a player, and `given` is only the usual choice. */
  readonly question?: Text;
}

/**
 * A deed that is waiting for dice, or for its verdict to be accepted. It lies in the world, not on the kernel's stack,
 * so it holds nobody else up. It is public, and anyone may finish it.
 */
export interface Call {
  readonly id: number;
  /** On whose phone it opens. */
  readonly seat: Seat;
  readonly title: Text;
  readonly tap: Tap;
  readonly dice?: Dice;
  /** What each face would lead to, for a roll that one face settles. */
  readonly legend?: Readonly<Record<Face, Text>>;
  faces?: Face[];
  verdict?: Verdict;
}

interface World {
  ledgers: Record<string, Row[]>;
  calls: Call[];
  /** The options that have been changed since the set-up, by rule. */
  options: Record<string, OptionValues>;
  /** The id of the next call, or of the next row that is added. */
  nextId: number;
  /** The cards that have been pinned to the main page, or hidden from it. */
  layout?: Record<string, Standing>;
  tonight?: Tonight;
  puzzles?: Puzzle[];
}

/** A running timer, and what is tapped for its seat when it runs out. */
interface Clock {
  readonly timer: Timer;
  readonly timeUp: Tap;
}

/** Light items that a tracker of their own counts for a player. */
export interface Burden {
  readonly what: Text;
  readonly weight: number;
}

/** What a table keeps of the rulebook that it was started from. */
export interface BookHeading {
  readonly id: string;
  readonly title: string;
  /** The group's own name for the game. */
  readonly game: string;
  /** The parts of a round, in order. */
  readonly phases: readonly string[];
}

export interface TableTypes extends GameTypes {
  world: World;
  content: { readonly book?: BookHeading; readonly past?: Past };
  derived: Furniture & Pick<TableView, 'faceNames'>;
  view: TableView;
  modifiers: {
    clock: { value: Clock | undefined; args: { seat: Seat } };
    burdens: { value: readonly Burden[]; args: { seat: Seat } };
    /** Whether a turret holds its fire for a player. */
    spared: { value: boolean; args: { turret: number; who: Seat } };
    /** What becomes of a turret that is destroyed. */
    wreck: { value: Tap; args: { turret: number } };
    /** The attack dice that a player adds, and then sets aside, against a grown intruder. */
    extraDice: { value: number; args: { who: Seat } };
    /** The things that can give cover. */
    covers: { value: Choices; args: undefined };
  };
  triggers: {
    /** Cells of a row have been set, by hand or by a verdict. */
    changed: { ledger: string; row: number; cells: Values };
    hacked: { who: Seat; terminal: number };
    slimedAgain: { who: Seat };
    /** A player has picked up so many ordinary light items, or with a negative number put them down. */
    carries: { who: Seat; more: number };
    turnEnds: undefined;
    phaseEnds: { phase: string };
    roundEnds: undefined;
    puzzleEnds: { source: string; who: Seat; success: boolean };
  };
}

export type Table = Game<TableTypes>;
