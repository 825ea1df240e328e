import {
  english,
  type BaseNumbers,
  type Game,
  type GameTypes,
  type Kit,
  type Rule,
  type Seat,
  type Text,
} from '../../kernel/index.ts';
import type { Outlook } from '../engine/forecast.ts';
import type { Parts } from '../engine/parts.ts';
import type { Site } from '../engine/site.ts';
import type { Noun, Thing, Things } from './blanks.ts';
import type { Reaction, Word } from './word.ts';

export interface NounSpec<T extends GameTypes, Id extends Thing = Thing> {
  /** What the game calls one: "fighter". */
  readonly one: Text;
  /** The most that there can be. */
  readonly most: number;
  /** What anyone may call it. */
  name(game: Game<T>, thing: Id): Text;
  /** Where a marker for it goes, if anywhere. */
  place?(game: Game<T>, thing: Id): T['place'] | undefined;
}

/** A choice that a rule offers. */
export interface Offered {
  readonly label: Text;
  readonly target?: { readonly noun: Noun; readonly thing: Thing };
  readonly outlooks: readonly Outlook[];
}

/** What the words that all games share need to know of one. */
export interface Setting<T extends GameTypes = GameTypes> {
  readonly kit: Kit<T>;
  readonly modes: readonly string[];
  readonly nouns: { readonly [N in Noun]?: NounSpec<T, Things[N]> } & Record<'player', NounSpec<T, number>>;
  readonly numbers: BaseNumbers;
  /** The pictures that an author may pick, by name. */
  readonly icons: Readonly<Record<string, Text>>;
  /** What a limit on use may count over. `turn` is always one. Each number changes when its period does. */
  readonly periods: Readonly<
    Record<string, { readonly says: Text; readonly of: (game: Game<T>, seat?: Seat) => number }>
  >;
  /** What the game calls the board's own turn; "tide", if absent. */
  readonly tide?: Text;
  round(game: Game<T>): number;
  /** The seats that win and lose with this one, itself included, in order. */
  readonly teamOf: (game: Game<T>, seat: Seat) => readonly Seat[];
  /** The places that the map's author painted with a mark of this name. */
  painted?(game: Game<T>, mark: string): readonly number[];
  preview(game: Game<T>, seat: Seat, offered: Offered): T['preview'];
  /** Is told of each clause that waits for one of the moments that all games have, to warn players and bots of it. */
  anticipate?(site: Site<T>, moment: string, reaction: Reaction<T>): void;
  /** Adds to a compiled rule what only this game's rules have. */
  complete?(rule: Rule<T>, parts: Parts<T>): Rule<T>;
  /** Whether each sentence of a rule has a line of its own. */
  readonly hasParagraphs?: boolean;
}

/** The language as one game speaks it. */
export interface Dialect extends Setting {
  readonly words: ReadonlyMap<string, Word>;
}

/** A noun is written into its words, and is no blank of theirs, so that a translation can make the rest agree with it. */
export const nounIn = ({ one }: { readonly one: Text }): string => english(one);

/** The noun that a kind is the singular or the plural of. */
export function nounOf({ nouns }: Setting, kind: string): NounSpec<GameTypes> | undefined {
  const noun = kind.replace(/s$/, '');
  return Object.hasOwn(nouns, noun) ? nouns[noun as Noun] : undefined;
}

export const isPlural = (setting: Setting, kind: string): boolean => kind.endsWith('s') && !!nounOf(setting, kind);
