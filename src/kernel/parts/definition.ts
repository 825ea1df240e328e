import type { Rng } from '../data/rng.ts';
import type { Decision } from '../engine/decision.ts';
import type { Game } from '../engine/game.ts';
import type { Schema } from '../files/schema.ts';
import type { Upgrade } from '../match/upgrade.ts';
import type { BaseNumbers } from '../setup/base-numbers.ts';
import type { Workshop } from '../setup/own-rules.ts';
import type { SeatSetup } from '../setup/setup.ts';
import type { Tuning } from '../setup/tuning.ts';
import type { Action } from './action.ts';
import type { GameEvent } from './event.ts';
import type { Procedure, Work } from './frame.ts';
import type { Query } from './question.ts';
import type { Rule, RuleInfo } from './rule.ts';
import type { Choice, GameTypes, Seat, Viewer } from './types.ts';

export interface Mode {
  readonly id: string;
  readonly title: string;
  readonly text: string;
  readonly seats: { readonly min: number; readonly max: number; readonly default: number };
}

/** What a game is told when it makes its content. */
export interface ContentRequest {
  readonly mode: string;
  readonly seats: readonly SeatSetup[];
  /** The rules that are on, so that a map can be checked against their `features`. */
  readonly rules: readonly RuleInfo[];
  /** The game's own settings, such as `map`, as they were given. They are the game's to check. */
  readonly settings: Readonly<Record<string, unknown>>;
  /** Standard, if absent. */
  readonly tuning?: Tuning;
}

/** What a bot has to go on. */
export interface BotTurn<T extends GameTypes = GameTypes> {
  readonly decision: Decision;
  readonly rng: Rng;
  /** A copy of the game in which all that the seat cannot see is dealt afresh. Each call gives another. */
  imagine(): Game<T>;
}

export interface Bot<T extends GameTypes = GameTypes> {
  choose(turn: BotTurn<T>): Choice;
}

/**
 * A game's own bot, which also guides the search bot. A search or a simulation hands it the game that is being played,
 * with no copy made, so it changes nothing in what it imagines, and relies only on what its seat can see there.
 */
export interface Heuristic<T extends GameTypes = GameTypes> extends Bot<T> {
  /** A few unlike choices that are worth searching, its own first. Without this, a search tries some at random. */
  shortlist?(turn: BotTurn<T>): readonly Choice[];
  /** The best of some of a decision's choices, for a seat that must make one. It may decline what it could repeat for ever. */
  among?(turn: BotTurn<T>, choices: readonly Choice[]): Choice | undefined;
  /** The seats that win or lose with this one, itself included. Without it, each plays alone. */
  allies?(game: Game<T>, seat: Seat): readonly Seat[];
  /** Lets a search stop short of the end. Without it, a search plays each game out. */
  readonly foresight?: {
    /** How many rounds beyond the present one a search enters. It stops at the searcher's first decision there. */
    readonly rounds: number;
    /** The seat's chance of winning from here, roughly, from 0 to 1. */
    appraise(game: Game<T>, seat: Seat): number;
  };
}

/** A game, as the kernel and every host know it. */
export interface GameDefinition<T extends GameTypes = GameTypes> {
  readonly id: string;
  readonly title: string;
  /** The first is the default. */
  readonly modes: readonly [Mode, ...Mode[]];
  readonly rules: readonly Rule<T>[];
  /** Every frame and question of the base game. */
  readonly frames: readonly (Procedure | Query)[];
  readonly actions?: readonly Action<T>[];
  readonly heuristic?: Heuristic<T>;
  /** The ids of the rules that the heuristic was written for. It judges the choices of any other by trying them. */
  readonly familiar?: readonly string[];
  readonly workshop?: Workshop<T>;

  /** Makes the content for a new game, or throws an `InputError`. It does not depend on the seed. */
  content(request: ContentRequest): T['content'];
  /** Checks the content of a save, once it is upgraded. */
  readonly contentSchema: Schema<T['content']>;
  /** The numbers in the content that a set-up or a rule may change, by name. */
  readonly numbers?: BaseNumbers;
  /** The classic numbers, placed as in the content. A save takes from them any that it lacks. */
  classic?(setup: Pick<ContentRequest, 'mode' | 'seats'>): Partial<T['content']>;
  /** One for each change to the shape of its world or frames, oldest first. None is ever removed. */
  readonly upgrades?: readonly Upgrade[];
  /** Works out look-up tables, once for all the games of a set-up. It may run modifiers, but not read the world. */
  derive?(game: Game<T>): T['derived'];
  /** Makes the world. Until it returns there is no `game.world`, and no rule has its state. */
  world(game: Game<T>): T['world'];
  /** The work that is the whole game. It calls `game.end`, or goes on for ever. */
  main(): Work;
  /** Runs when a seat has conceded, and may end the game. If it does not, that seat takes every default. */
  conceded?(game: Game<T>, seat: Seat): void;
  /** Whether a seat will have no more decisions, though the game goes on. */
  hasLeft?(game: Game<T>, seat: Seat): boolean;
  /**
   * For a game whose seats and rules may change in play. `game` has just been set up afresh, and takes over what it
   * keeps of the world as it was `before`. Chance and the rules' own states have been carried over for it.
   */
  carryOver?(game: Game<T>, before: Game<T>): void;
  /** For such a game, whether a seat is only kept for someone who has gone. */
  readonly isVacated?: (seat: { readonly picks?: Readonly<Record<string, unknown>> }) => boolean;
  /** For a game in which a person may ask things of a bot. */
  readonly favours?: {
    /** What the seat may ask of it now. It is pure, and reads only what the seat may know. */
    choices(game: Game<T>, seat: Seat, bot: Seat): readonly Choice[];
    /** Notes one of those in the world, where the bot will find it. */
    ask(game: Game<T>, seat: Seat, bot: Seat, favour: Choice): void;
  };
  /** For a game in which an undo asks nobody's consent, and so has to be bounded and seen. */
  readonly undoing?: {
    /** Whether no undo may reach back past this event. */
    isFinal(event: GameEvent): boolean;
    /** Emits what the log keeps of an entry that a seat has taken back. It changes nothing. */
    trace(game: Game<T>, seat: Seat, events: readonly GameEvent[]): void;
  };

  /** Names what a viewer may see. The kernel copies the result, so it may share objects with the world. */
  view(game: Game<T>, viewer: Viewer): T['view'];
  /** Deals afresh, in place, what the seat cannot see. The result must not depend on how those things lay before. */
  redeal(game: Game<T>, seat: Seat, rng: Rng): void;
  round(game: Game<T>): number;
  /** A number for the turn in progress, which no other turn has. A clock for each turn goes by it, or else by the round. */
  turn?(game: Game<T>): number;
}
