// Every change that the builder can make to a rule. Each leaves a rule that passes the checker, or is refused whole.
import { capitalised, InputError, msg, must, type Language, type Text } from '../../kernel/index.ts';
import { blank as blanks, rangeOf } from '../language/blanks.ts';
import type { Dialect } from '../language/dialect.ts';
import { RULE_FILE_LIMITS, RULE_LIMITS } from '../language/limits.ts';
import { starterFor } from '../language/menu.ts';
import { namesIn, wordOf } from '../language/scope.ts';
import { Wording } from '../language/sentence.ts';
import { termOf, type DataRule, type Filling, type Path, type Term } from '../language/terms.ts';
import { writeRuleFile, type GameWorkshop } from '../workshop.ts';
import { FIRST_TITLE, idFor } from './drafts.ts';
import { declaringBlank, Filler, sortOf } from './filler.ts';
import { mend, type Note } from './mend.ts';
import {
  allSlots,
  baseNumberOf,
  isRemovable,
  isWithin,
  slotAt,
  slotsIn,
  stillIn,
  withItems,
  wordIn,
  type Slot,
} from './slots.ts';

/** What can be done to one slot. */
export type Change =
  /** A word may come with only some of its blanks. With `afresh`, it takes nothing over from the word it replaces. */
  | { readonly type: 'put'; readonly filling: Filling; readonly afresh?: boolean }
  /** Fills a pick with a new name, which this word declares. */
  | { readonly type: 'declare'; readonly word: string }
  /** Puts what the slot holds into a blank of this word, which takes its place. */
  | { readonly type: 'wrap'; readonly word: string; readonly blank: string }
  /** Keeps only what this blank of its word holds. */
  | { readonly type: 'unwrap'; readonly blank: string }
  | { readonly type: 'move'; readonly by: -1 | 1 }
  | { readonly type: 'remove' | 'copy' | 'make-option' };

export type Details = Partial<Pick<DataRule, 'title' | 'credit' | 'modes' | 'needs'>>;

export type Edit = (Change & { readonly path: Path }) | { readonly type: 'describe'; readonly details: Details };

export interface Edited {
  readonly rule: DataRule;
  /** Where the edited slot now is. */
  readonly at: Path;
  /** The slots that were filled with a guess, for the author to be asked about. */
  readonly guesses: readonly Path[];
  readonly notes: readonly Note[];
}

/** A game's workshop, and the ids of the rules that come with the game. */
export interface Bench {
  readonly workshop: GameWorkshop;
  readonly taken: readonly string[];
  /** Whether a rule keeps its id when its title changes. */
  readonly keepsIds?: boolean;
  /** The author's, in which new names and texts start; English, if absent. */
  readonly language?: Language;
}

/** Throws an `InputError`, and changes nothing, if the edit would pass a limit. */
export function applyEdit({ workshop, taken, keepsIds, language }: Bench, before: DataRule, edit: Edit): Edited {
  const { dialect } = workshop;
  const names = namesIn(dialect, before);
  const filler = new Filler(dialect, names, language);
  const { rule: changed, at } =
    edit.type === 'describe'
      ? { rule: { ...before, ...edit.details }, at: [] }
      : change(before, slotAt(dialect, before, edit.path), edit, filler);

  const { rule: declaring, shifted, notes: added } = withDeclared(dialect, changed, filler.declared, at);
  const { rule: mended, notes } = mend(dialect, declaring, names);
  const id = keepsIds || mended.title === before.title ? before.id : idFor(mended.title, taken);
  const rule = checked(workshop, { ...mended, id });

  const guesses = stillIn(dialect, rule, filler.guesses.map(shifted));
  return { rule, at: shifted(at), guesses, notes: [...added, ...notes] };
}

function checked(workshop: GameWorkshop, draft: DataRule): DataRule {
  const { rule, problems } = workshop.check(draft);
  if (!rule) throw new InputError(must(problems[0]).text);
  if (new TextEncoder().encode(writeRuleFile(rule)).length > RULE_FILE_LIMITS.bytes) {
    refuse(msg('A rule’s file may have {size} KB. Split it in two.', { size: RULE_FILE_LIMITS.bytes / 1024 }));
  }
  workshop.compile(rule);
  return rule;
}

function refuse(why: Text): never {
  throw new InputError(why);
}

function change(rule: DataRule, slot: Slot, edit: Change, filler: Filler): Pick<Edited, 'rule' | 'at'> {
  const { dialect, path, filling: held, blank } = slot;
  const put = (...items: Filling[]) => ({ rule: withItems(rule, path, items), at: path });
  const beside = (by: number): Path => path.with(-1, (path.at(-1) as number) + by);
  switch (edit.type) {
    case 'put': {
      const { filling, afresh } = edit;
      if (blank.type === 'text') return { rule: renamed(rule, slot, filling as string, filler.language), at: path };
      if (blank.type !== 'term' || typeof filling === 'number') return put(filling);
      return put(filler.complete(slot, termOf(filling), wordIn(slot) && !afresh ? termOf(must(held)) : undefined));
    }
    case 'declare':
      return put(filler.declare(wordOf(dialect, edit.word)));
    case 'wrap':
      return put(filler.complete(slot, { word: edit.word, [edit.blank]: held }));
    case 'unwrap':
      return put(...slotsIn(slot, edit.blank).map(({ filling }) => must(filling)));
    case 'remove':
      return isRemovable(slot) ? put() : refuse(msg('The {what} cannot be left out.', { what: blank.label }));
    case 'move': {
      const at = beside(edit.by);
      const other = slotAt(dialect, rule, at).filling ?? refuse(msg('It can go no further.'));
      return { rule: withItems(put(other).rule, at, [must(held)]), at };
    }
    case 'copy': {
      const word = wordIn(slot);
      const name = word && declaringBlank(word);
      const at = beside(1);
      const copy = name && filler.complete({ ...slot, path: at }, { ...termOf(must(held)), [name]: undefined });
      return { ...put(must(held), copy ?? must(held)), at };
    }
    case 'make-option':
      return put({
        word: 'option',
        name: filler.declare(wordOf(dialect, 'number-option'), optionFor(rule, slot, filler.language)),
      });
  }
}

/** New text in a slot. A name takes its uses with it, and the rule's title too while that is no more than the name. */
function renamed(rule: DataRule, slot: Slot, text: string, language: Language): DataRule {
  const sort = sortOf(slot.blank);
  if (sort === undefined) return withItems(rule, slot.path, [text]);
  const uses = allSlots(slot.dialect, rule).filter(
    ({ blank, filling }) => blank.type === 'pick' && blank.declared?.includes(sort) && filling === slot.filling,
  );
  const isTitle =
    slot.path[0] === 'clauses' &&
    [language.word(FIRST_TITLE), capitalised(slot.filling as string)].includes(rule.title);
  const titled = isTitle && text.trim() ? { ...rule, title: capitalised(text.trim()) } : rule;
  return [slot, ...uses].reduce((sofar, { path }) => withItems(sofar, path, [text]), titled);
}

/** An option for a plain number, named for the base number that it sets or else for its blank. */
function optionFor(rule: DataRule, slot: Slot, language: Language): Omit<Term, 'word'> {
  const { blank, dialect } = slot;
  const value = slot.filling as number;
  const { min, max } = rangeOf(blank.type === 'term' ? blank : {});
  const base = dialect.numbers[baseNumberOf(rule, slot) ?? ''];
  const label = language.word(capitalised(base?.title ?? blank.label));
  // Three letters are left for the number that tells it from a namesake.
  const room = RULE_LIMITS.name - 3;
  const stem = label.length > room ? label.slice(0, room).replace(/ \S*$/, '') : label;
  return {
    name: starterFor(blanks.name(label, 'number-option', stem), slot),
    value,
    least: Math.max(min, Math.min(0, 2 * value)),
    most: base ? max : Math.min(max, Math.max(10, 2 * value)),
  };
}

/** A new clause goes before the one that needs it, as it would be read, and so moves the paths in that one. */
function withDeclared(dialect: Dialect, rule: DataRule, declared: readonly Term[], at: Path) {
  const ofKind = (kind: string): Term[] => declared.filter((term) => wordOf(dialect, term).kind === kind);
  const clauses = ofKind('clause');
  const index = at[0] === 'clauses' ? (at[1] as number) : rule.clauses.length;
  const options = [...(rule.options ?? []), ...ofKind('option')];
  const whole = { ...rule, options, clauses: rule.clauses.toSpliced(index, 0, ...clauses) };
  const wording = new Wording(dialect, namesIn(dialect, whole));
  return {
    rule: whole,
    shifted: (path: Path) => (isWithin(path, ['clauses', index]) ? path.with(1, index + clauses.length) : path),
    notes: declared.map((term): Note => ({ path: [], text: msg('Added: {words}', { words: wording.term(term) }) })),
  };
}
