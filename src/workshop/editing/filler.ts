// Makes a whole term of as much as an author has chosen.
import { equal, InputError, msg, sourceLanguage, type Language } from '../../kernel/index.ts';
import type { Blank, PickBlank } from '../language/blanks.ts';
import { nounOf, type Dialect } from '../language/dialect.ts';
import { starter, starterFor, wordsFor, type Surroundings } from '../language/menu.ts';
import { isOfKind, namesIn, OUTERMOST, picksOf, wordOf, type Names } from '../language/scope.ts';
import { itemsOf, termOf, type Filling, type Path, type Term } from '../language/terms.ts';
import type { Word } from '../language/word.ts';
import { slotIn, type Slot } from './slots.ts';

export const declaringBlank = ({ blanks }: Word): string | undefined =>
  Object.keys(blanks).find((name) => sortOf(blanks[name]) !== undefined);

export const sortOf = (blank: Blank | undefined): string | undefined =>
  blank?.type === 'text' ? blank.declares : undefined;

/** The words that declare something which a blank may name. */
export function declarersOf({ words }: Dialect, { declared = [] }: PickBlank): Word[] {
  const all = [...words.values()];
  return declared.flatMap((sort) => all.filter(({ blanks }) => Object.values(blanks).some((b) => sortOf(b) === sort)));
}

export class Filler {
  /** The counters, marks and options that the rule lacked. */
  readonly declared: Term[] = [];
  /** The slots that hold a mere guess, in the order that they are read. */
  readonly guesses: Path[] = [];

  constructor(
    private readonly dialect: Dialect,
    private names: Names,
    readonly language: Language = sourceLanguage,
  ) {}

  /** Fills the blanks that `chosen` leaves open: from the term that it replaces, or else with a guess. */
  complete(slot: Slot, chosen: Term, replaced?: Term): Term {
    const word = wordOf(this.dialect, chosen);
    const kept = replaced ? keptBlanks(this.dialect, replaced, word) : {};
    const term: Record<string, Filling> & Term = { word: word.id };
    for (const [name, blank] of Object.entries(word.blanks)) {
      const inner = (index: number): Slot => slotIn({ ...slot, names: this.names }, term, name, index);
      const isTerm = (item: Filling): item is Term => blank.type === 'term' && typeof item === 'object';
      const items = itemsOf(chosen[name] ?? kept[name]).map((item, index) =>
        isTerm(item) ? this.complete(inner(index), item) : item,
      );
      const [first] = items;
      if (first !== undefined) term[name] = blank.many ? items : first;
      else if (!blank.optional) {
        const guess = this.#guess(inner(0), term);
        term[name] = blank.many ? [guess] : guess;
      }
    }
    return term;
  }

  /** Adds a declaration to the rule, and returns the name that it declares. */
  declare(word: Word, given: Omit<Term, 'word'> = {}): string {
    const around: Surroundings = {
      dialect: this.dialect,
      names: this.names,
      scope: OUTERMOST,
      language: this.language,
    };
    const term = { ...(starter(word, around) ?? cannotFill(word.called ?? word.id)), ...given };
    const added = namesIn(this.dialect, { clauses: [term] });
    this.declared.push(term);
    this.names = [...this.names, ...added];
    return added[0]?.name ?? '';
  }

  #guess(slot: Slot, beside: Term): Filling {
    const { blank } = slot;
    const guess = starterFor(blank, { ...slot, language: this.language });
    if (guess !== undefined) {
      // Nobody swaps places with themselves.
      const isRepeated = typeof guess === 'object' && Object.values(beside).some((other) => equal(other, guess));
      if (isRepeated || !isObvious(slot)) this.guesses.push(slot.path);
      return guess;
    }
    const [declarer] = blank.type === 'pick' ? declarersOf(this.dialect, blank) : [];
    return declarer ? this.declare(declarer) : cannotFill(blank.label);
  }
}

function cannotFill(what: Blank['label']): never {
  throw new InputError(msg('Nothing here can be the {what}.', { what }));
}

/** Whether what a slot starts with is so likely that its author need not be asked. */
function isObvious(slot: Slot): boolean {
  const { blank, dialect, scope, names } = slot;
  if (blank.type === 'text') return false;
  if (blank.type === 'pick') return blank.initial !== undefined || picksOf(blank, names).size === 1;
  if (blank.type === 'whole' || blank.kind === 'number') return blank.initial !== undefined && !('range' in blank);
  const roles = wordsFor(blank, slot).filter(({ id }) => scope.roles.includes(id));
  return nounOf(dialect, blank.kind) !== undefined && roles.length === 1;
}

/** What a term hands on to the word that replaces it: to a blank of the same name if it can, or else of the same kind. */
function keptBlanks(dialect: Dialect, old: Term, word: Word): Record<string, Filling> {
  const left = new Map(Object.entries(wordOf(dialect, old).blanks));
  const kept: Record<string, Filling> = {};
  const fitting = (from: string, { type }: Blank, to: Blank, isNamesake: boolean): Filling[] =>
    itemsOf(old[from]).filter((item) => {
      if (to.type === 'pick') return type === 'pick' && (Object.hasOwn(to.values, item as string) || isNamesake);
      if (typeof item === 'number')
        return isNamesake && (to.type === 'whole' || ('kind' in to && to.kind === 'number'));
      if (to.type === 'term') return type === 'term' && isOfKind(wordOf(dialect, termOf(item)), to.kind);
      return isNamesake && type === to.type;
    });
  for (const byName of [true, false]) {
    for (const [name, blank] of Object.entries(word.blanks)) {
      for (const [from, held] of left) {
        if (name in kept || (byName && from !== name)) continue;
        const items = fitting(from, held, blank, byName && (blank.type !== 'pick' || sharesSort(held, blank)));
        if (items.length === 0) continue;
        kept[name] = items;
        left.delete(from);
      }
    }
  }
  return kept;
}

const sharesSort = (from: Blank, to: PickBlank): boolean =>
  from.type === 'pick' && (from.declared ?? []).some((sort) => to.declared?.includes(sort));
