// After an edit, what no longer fits is replaced with the nearest thing that does.
import { msg, type Text } from '../../kernel/index.ts';
import { clamp, rangeOf } from '../language/blanks.ts';
import { nounOf, type Dialect } from '../language/dialect.ts';
import { starterFor } from '../language/menu.ts';
import { fits, picksOf, type Names } from '../language/scope.ts';
import { Wording } from '../language/sentence.ts';
import { itemsOf, termOf, type DataRule, type Filling, type Path, type Term } from '../language/terms.ts';
import { slotIn, topSlots, wordIn, type Slot } from './slots.ts';

/** Something that an edit changed besides what was asked. */
export interface Note {
  readonly path: Path;
  readonly text: Text;
}

/** `before` is what the rule declared before the edit. */
export function mend(dialect: Dialect, rule: DataRule, before: Names): { rule: DataRule; notes: Note[] } {
  const mender = new Mender(before);
  const [options, clauses] = (['options', 'clauses'] as const).map(
    (list) => mender.items(topSlots(dialect, rule, list)) as Term[],
  );
  return { rule: { ...rule, options, clauses: clauses ?? [] }, notes: mender.notes };
}

class Mender {
  readonly notes: Note[] = [];

  constructor(private readonly before: Names) {}

  /** What one blank holds once it is mended, which may be nothing. */
  items(slots: readonly Slot[]): Filling[] {
    const kept: Filling[] = [];
    for (const [index, slot] of slots.entries()) {
      const noted = this.notes.length;
      const mended = this.#kept(slot);
      if (mended === undefined) this.notes.length = noted;
      const isSpare = slot.blank.optional === true || kept.length > 0 || index < slots.length - 1;
      kept.push(...itemsOf(mended ?? this.#replaced(slot, isSpare)));
    }
    return kept;
  }

  /** The slot's filling with its insides mended; nothing, if it cannot stay. */
  #kept(slot: Slot): Filling | undefined {
    const { blank, filling, path } = slot;
    if (blank.type === 'text') return filling;
    if (blank.type === 'pick') return picksOf(blank, slot.names).has(filling as string) ? filling : undefined;
    if (typeof filling === 'number') {
      const { min, max } = rangeOf(blank);
      const now = clamp(filling, min, max);
      const params = { what: blank.label, min, max, was: filling, now };
      if (now !== filling)
        this.notes.push({ path, text: msg('The {what} goes from {min} to {max}, so {was} is now {now}.', params) });
      return now;
    }
    const word = wordIn(slot);
    if (!word || filling === undefined || blank.type !== 'term' || !fits(word, blank.kind, slot.scope))
      return undefined;
    const term: Record<string, Filling | undefined> & Term = { ...termOf(filling) };
    for (const [name, { many, optional }] of Object.entries(word.blanks)) {
      const items = this.items(itemsOf(term[name]).map((_item, index) => slotIn(slot, term, name, index)));
      if (items.length === 0 && !optional) return undefined;
      term[name] = many ? items : items[0];
    }
    return term;
  }

  #replaced(slot: Slot, isSpare: boolean): Filling | undefined {
    const now = this.#nearest(slot, isSpare);
    const was = this.#words(slot, slot.filling);
    const text =
      now === undefined
        ? msg('“{was}” no longer has a meaning, so it is gone.', { was })
        : msg('“{was}” no longer has a meaning there, so it is now “{now}”.', { was, now: this.#words(slot, now) });
    this.notes.push({ path: slot.path, text });
    return now;
  }

  /** Someone or some number is better changed than lost. An effect or a condition made up in its place would mislead. */
  #nearest(slot: Slot, isSpare: boolean): Filling | undefined {
    const { blank, dialect, filling } = slot;
    if (blank.type !== 'term') return starterFor(blank, slot);
    if (blank.kind !== 'number')
      return isSpare && !nounOf(dialect, blank.kind) ? undefined : starterFor({ ...blank, initial: undefined }, slot);
    const { word, name } = termOf(filling as Filling);
    const value = word === 'option' ? this.before.find((each) => each.name === name)?.term.value : undefined;
    const { min, max } = rangeOf(blank);
    return typeof value === 'number' ? clamp(value, min, max) : starterFor(blank, slot);
  }

  #words({ dialect, blank, names }: Slot, filling: Filling | undefined): Text {
    if (blank.type === 'pick') return picksOf(blank, names).get(filling as string) ?? (filling as string);
    return new Wording(dialect, [...this.before, ...names]).term(filling as Filling);
  }
}
