import { withOptions, type OptionValues, type Text } from '../../kernel/index.ts';
import type { Dialect } from '../language/dialect.ts';
import { namesIn, wordOf, type Declared, type Names } from '../language/scope.ts';
import { Wording, type Shown } from '../language/sentence.ts';
import { itemsOf, pathName, termOf, type DataRule, type Filling, type Path } from '../language/terms.ts';
import type { Word } from '../language/word.ts';

/** One term of a clause. */
export interface Spot {
  readonly at: string;
  readonly clause: number;
  readonly word: Word;
  readonly words: Text;
  /** The terms in its blanks, in the order that they are read. */
  readonly inner: readonly Spot[];
  /** It is, or is part of, the condition of a clause or of an effect, and is worked out once for each test of that. */
  readonly isTested: boolean;
  /** It is the first effect of a clause. */
  readonly opens: boolean;
  /** What it brings into being. */
  readonly declared: Declared | undefined;
}

/** A rule's terms by the paths that a watcher is told. */
export class Outline {
  readonly clauses: readonly Spot[];
  readonly #spots = new Map<string, Spot>();
  readonly #names: Names;
  readonly #wording: Wording;

  constructor(
    readonly dialect: Dialect,
    readonly data: DataRule,
    private readonly options: OptionValues,
    readonly shown: Shown,
  ) {
    this.#names = namesIn(dialect, data);
    this.#wording = new Wording(dialect, this.#names, shown);
    this.clauses = data.clauses.map((term, index) => this.#add(term, ['clauses', index], false, false));
  }

  at(path: string): Spot | undefined {
    return this.#spots.get(path);
  }

  #add(filling: Filling, path: Path, isTested: boolean, opens: boolean): Spot {
    const word = wordOf(this.dialect, filling);
    const isDoer = word.kind === 'clause' || word.kind === 'effect';
    const inner = Object.entries(word.blanks).flatMap(([name, blank]) => {
      if (blank.type !== 'term') return [];
      const isTest = isDoer ? blank.kind === 'condition' || blank.kind === 'limit' : isTested && !blank.loops;
      const isOutermost = blank.kind === 'effect' && word.kind !== 'effect';
      return itemsOf(termOf(filling)[name]).flatMap((item, index) =>
        typeof item === 'number'
          ? []
          : this.#add(item, [...path, name, ...(blank.many ? [index] : [])], isTest, isOutermost && index === 0),
      );
    });
    const words = withOptions(this.#wording.term(filling), this.options);
    const declared = this.#names.find(({ term }) => term === filling);
    const spot = { at: pathName(path), clause: path[1] as number, word, words, inner, isTested, opens, declared };
    this.#spots.set(spot.at, spot);
    return spot;
  }
}

export const innerOf = ({ inner }: Spot, ...kinds: string[]): Spot | undefined =>
  inner.find(({ word }) => kinds.includes(word.kind));

/** What a clause waits for, if it waits for anything. */
export const occasionOf = (clause: Spot): Spot | undefined => innerOf(clause, 'moment', 'threat', 'dial', 'deed');

/** Whether there are times at which a clause acts, which a watcher is then told of. */
export const canAct = (clause: Spot): boolean =>
  (occasionOf(clause) ?? innerOf(clause, 'condition', 'effect')) !== undefined;

export const isCard = ({ declared }: Spot): boolean => ['card', 'item', 'objective'].includes(declared?.sort ?? '');

/** Whether a clause changes nothing by itself: a note, or a counter or a mark for others to use. */
export const isInert = (clause: Spot): boolean =>
  clause.word.id === 'note' || (clause.declared !== undefined && !canAct(clause) && !isCard(clause));

export const readsSecrets = ({ word, inner }: Spot): boolean => word.sight === 'secrets' || inner.some(readsSecrets);

/** The clauses that there is something to tell of: those that change something, and notes; or if there are none, all. */
export function worthTelling<V extends { readonly clause: Spot }>(all: readonly V[]): readonly V[] {
  const told = all.filter(({ clause }) => !isInert(clause) || clause.word.id === 'note');
  return told.length > 0 ? told : all;
}
