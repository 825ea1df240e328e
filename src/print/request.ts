import type { Book } from '../companion/book/book.ts';
import type { Arena } from '../games/slagpit/arena/index.ts';
import { BASE, describeNumbers, describeRule, msg } from '../kernel/index.ts';
import type { GameDefinition, Language, NumberValues, OptionValues, RuleInfo, Text } from '../kernel/index.ts';
import { deckCode } from '../puzzles/index.ts';

export const KITS = ['survival-kit', 'hack-deck', 'arena-kit', 'player-aid', 'map'] as const;
export type KitName = (typeof KITS)[number];

/** In millimetres, as is every length in this folder. */
export const PAPERS = {
  a4: { title: 'A4', width: 210, height: 297 },
  letter: { title: 'Letter', width: 215.9, height: 279.4 },
} as const;
export type Paper = keyof typeof PAPERS;
export const PAPER_NAMES = Object.keys(PAPERS) as readonly Paper[];

export const PRINT_LIMITS = {
  square: { min: 15, max: 50, usual: 25 },
  backOffset: 5,
  names: 8,
  nameLength: 24,
  codeLength: 19,
} as const;

export interface ChosenRule {
  readonly info: RuleInfo;
  readonly options: OptionValues;
  readonly mode?: string;
  /** Its options in a table's own terms, if it was chosen at one. */
  readonly atTable?: OptionValues;
}

/** A rule as it is printed, with its options' values in its texts. */
export function chosenRule(info: RuleInfo, options: OptionValues, mode?: string): ChosenRule {
  return { info: describeRule(info, options, mode), options, mode };
}

/** A game's changed base numbers, which are printed as one more rule. */
export function chosenNumbers(
  { id: game, numbers }: GameDefinition,
  values: NumberValues | undefined,
  language: Language,
): ChosenRule[] {
  const text = describeNumbers(numbers, values, language)
    .map((line) => `${line}.`)
    .join(' ');
  const nothing = { credit: '', sourceHeading: '', rulings: [], options: {}, needs: [], features: [] };
  return text ? [{ info: { id: BASE, game, title: 'Changed numbers', text, ...nothing }, options: {} }] : [];
}

/** How any PDF is printed, whatever it holds. */
export interface Printing {
  readonly paper: Paper;
  /** English, if absent. */
  readonly language?: Language;
  /** Leaves backgrounds white, and prints pictures pale. */
  readonly lowInk: boolean;
  /** How far to move the backs, to the right and down, for a printer whose two sides do not line up. */
  readonly backOffset: { readonly x: number; readonly y: number };
}

/** All that a PDF is made from. The same request gives the same file. */
export interface PrintRequest extends Printing {
  readonly kit: KitName;
  /** The house rules that are on. A kit holds the pieces of these alone. */
  readonly rules: readonly ChosenRule[];
  /** The side of one square of the board. */
  readonly square: number;
  /** The players, for their markers. */
  readonly names: readonly string[];
  /** Decides the hack deck. */
  readonly code: string;
  readonly arena: Arena;
  /** What the group calls its game, for the head of a player aid. */
  readonly gameName?: string;
  /** Whether it is for a table in play, which gets its aid and its own rules' pieces with any kit. */
  readonly isForTable?: boolean;
}

/** All that a rulebook's PDF is made from. */
export interface BookRequest extends Printing {
  readonly kit: 'rulebook';
  readonly book: Pick<Book, 'title' | 'game' | 'about' | 'phases'>;
  readonly rules: readonly ChosenRule[];
}

/** By our own game, the boxed one that its house rules were written for. */
export const BOXES: Readonly<Record<string, string>> = { brinelock: 'Nemesis', slagpit: 'Frag' };

export interface KitInfo {
  readonly title: Text;
  readonly text: Text;
  /** The game whose house rules decide what it holds. A player aid may be for either. */
  readonly game?: 'slagpit' | 'brinelock';
  /** The parts of a request that it heeds, beside the paper and low ink. */
  readonly heeds: readonly ('rules' | 'backOffset' | 'square' | 'names' | 'code' | 'arena')[];
}

export const KIT_INFO: Readonly<Record<KitName, KitInfo>> = {
  'survival-kit': {
    title: msg('Survival kit'),
    text: msg('Tokens, trap sets, cards, the hack deck and a player aid.'),
    game: 'brinelock',
    heeds: ['rules', 'backOffset', 'names', 'code'],
  },
  'hack-deck': {
    title: msg('Hack deck'),
    text: msg('Sixty word searches and their solutions card.'),
    game: 'brinelock',
    heeds: ['backOffset', 'code'],
  },
  'arena-kit': {
    title: msg('Arena kit'),
    text: msg('Terrain overlays, weapon counters and cards, markers and flags.'),
    game: 'slagpit',
    heeds: ['rules', 'square', 'names'],
  },
  'player-aid': { title: msg('Player aid'), text: msg('Just your house rules, with your options.'), heeds: ['rules'] },
  map: {
    title: msg('Map'),
    text: msg('Any arena, across as many pages as it needs.'),
    game: 'slagpit',
    heeds: ['rules', 'square', 'arena'],
  },
};

const CODE_LETTERS = 'ABCDEFGHJKMNPQRSTUVWXYZ23456789';

/** A code for a new deck, with no letter that could be misread as another. */
export function freshCode(language?: string): string {
  const letters = Array.from(
    crypto.getRandomValues(new Uint32Array(5)),
    (number) => CODE_LETTERS[number % CODE_LETTERS.length],
  );
  return deckCode(letters.join(''), language);
}

/** The names in a typed list. Only commas part them, since a name may have a space in it. */
export function namesIn(list: string): string[] {
  return list
    .split(',')
    .map((name) => name.trim())
    .filter(Boolean);
}
