import type { Join, Text } from '../../kernel/index.ts';
import { RULE_LIMITS } from './limits.ts';
import type { Filling, Term } from './terms.ts';

/** What a rule can point at, and what stands for each: a seat, a square or room, and two kinds of id. */
export interface Things {
  player: number;
  place: number;
  intruder: number;
  card: string;
}
export type Noun = keyof Things;
export type Thing = Things[Noun];

/** The parts of speech. A noun's singular may be nobody, and fits wherever its plural does. */
export type Kind =
  | Noun
  | `${Noun}s`
  | 'option'
  | 'clause'
  /** Something that has happened. */
  | 'moment'
  /** Something that is about to happen, and that a rule may replace. */
  | 'threat'
  /** A number that the game works out in play, and that a rule may change. */
  | 'dial'
  /** Something that a player may do, and that a rule may forbid. */
  | 'deed'
  | 'target'
  | 'limit'
  /** A line of a roll table. */
  | 'result'
  /** One sort of card in a deck, or of chit in a bag. */
  | 'piece'
  | 'effect'
  | 'condition'
  | 'number';

/** How much a word looks at, from least to most. `secrets` are those of the role `player`. */
export const SIGHTS = ['nothing', 'content', 'play', 'secrets'] as const;
export type Sight = (typeof SIGHTS)[number];

interface AnyBlank {
  /** What it asks for, in a word or two. */
  readonly label: Text;
  readonly optional?: true;
  /** It holds a list, of at least one unless it is optional. */
  readonly many?: true;
  readonly join?: Join;
  /** The longest that its list may be, if not as long as any other. */
  readonly most?: number;
  /** It says only how something looks. If it is optional too, the finished sentence leaves it out. */
  readonly isLook?: true;
  /** What a new term has there, if that fits. */
  readonly initial?: Filling;
}

export interface Range {
  readonly min: number;
  readonly max: number;
}

/** Takes a word. One for a number also takes a plain number, and holds whatever is worked out to its range. */
export interface TermBlank<K extends Kind = Kind> extends AnyBlank, Partial<Range> {
  readonly type: 'term';
  readonly kind: K;
  /** Its range, where that depends on an earlier blank. */
  range?(term: Term): Range | undefined;
  /** The roles that words inside it may speak of, besides those outside. */
  readonly binds?: readonly string[];
  /** An earlier blank, whose word gives it roles and may narrow its sight. */
  readonly after?: string;
  /** The most that words inside it may look at. */
  readonly sight?: Sight;
  /** It is worked out once for each of these. */
  readonly loops?: Noun;
}

/** Takes one of a list of ids, or a name that the rule itself declares. */
export interface PickBlank<Id extends string = string> extends AnyBlank {
  readonly type: 'pick';
  readonly values: Readonly<Record<Id, Text>>;
  readonly declared?: readonly string[];
}

export interface WholeBlank extends AnyBlank, Range {
  readonly type: 'whole';
}

export interface TextBlank extends AnyBlank {
  readonly type: 'text';
  readonly max: number;
  /** The text is the name of a new thing of this sort, which a `pick` may then take. */
  readonly declares?: string;
  /** The name of a list of texts that a builder may have to offer for it. */
  readonly suggests?: string;
  /** It may have several lines. */
  readonly isProse?: true;
}

export type Blank = TermBlank | PickBlank | WholeBlank | TextBlank;
export type Blanks = Readonly<Record<string, Blank>>;

type Extras = Omit<TermBlank, 'type' | 'kind' | 'label' | 'optional' | 'many'>;

interface BlankMakers {
  term<K extends Kind>(kind: K, label: Text, extras?: Extras): TermBlank<K>;
  number(label: Text, min: number, max: number, extras?: Extras): TermBlank<'number'>;
  effects(label: Text, extras?: Extras): TermBlank<'effect'> & { many: true };
  pick<Id extends string>(label: Text, values: Readonly<Record<Id, Text>>): PickBlank<Id>;
  /** A name that the rule declares as one of these sorts, or else one of `values`. */
  declared(label: Text, sorts: readonly string[], values?: Readonly<Record<string, Text>>): PickBlank;
  whole(label: Text, min: number, max: number, initial?: number): WholeBlank;
  text(label: Text, max: number, initial: string): TextBlank;
  name(label: Text, declares: string, initial: string): TextBlank;
  optional<B extends Blank>(blank: B): B & { optional: true };
  many<B extends Blank>(blank: B, join?: Join): B & { many: true };
}

export const blank: BlankMakers = {
  term: (kind, label, extras) => ({ type: 'term', kind, label, ...extras }),
  number: (label, min, max, extras) => ({ type: 'term', kind: 'number', label, min, max, ...extras }),
  effects: (label, extras) => ({ type: 'term', kind: 'effect', label, many: true, ...extras }),
  pick: (label, values) => ({ type: 'pick', label, values }),
  declared: (label, declared, values = {}) => ({ type: 'pick', label, values, declared }),
  whole: (label, min, max, initial) => ({ type: 'whole', label, min, max, initial }),
  text: (label, max, initial) => ({ type: 'text', label, max, initial }),
  name: (label, declares, initial) => ({ type: 'text', label, max: RULE_LIMITS.name, declares, initial }),
  optional: (given) => ({ ...given, optional: true }),
  many: (given, join) => ({ ...given, many: true, join }),
};

/** A blank as it is in a term whose earlier blanks have been filled. */
export function narrowed<B extends Blank>(blank: B, term: Term): B {
  const range = blank.type === 'term' ? blank.range?.(term) : undefined;
  return range ? { ...blank, min: range.min, max: range.max } : blank;
}

export const mostIn = ({ most }: Blank): number => most ?? RULE_LIMITS.items;

export function rangeOf({ min = -RULE_LIMITS.number, max = RULE_LIMITS.number }: Partial<Range>): Range {
  return { min, max };
}

export function clamp(value: number, min: number, max: number): number {
  return value < min ? min : value > max ? max : value;
}
