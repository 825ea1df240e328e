// The words of terms that are not yet whole.
import { english, listed, must, type Text } from '../../kernel/index.ts';
import type { Blank } from '../language/blanks.ts';
import type { Dialect } from '../language/dialect.ts';
import type { Surroundings } from '../language/menu.ts';
import { picksOf, wordOf } from '../language/scope.ts';
import { phrase } from '../language/sentence.ts';
import { itemsOf, pathName, termOf, type DataRule, type Filling, type Path } from '../language/terms.ts';
import { gap } from './layout.ts';
import { ownerOf, slotAt } from './slots.ts';

/** The name of the gap that is being asked about. */
export const HERE = '?';

/** The letters of a context that leaves room on a phone for the menu. */
const BRIEF = 110;

type Cover = (path: Path, blank: Blank) => Text | undefined;

/** Each open blank is a gap that says what it asks for. `cover` may give other words for any slot. */
export function sketch(around: Surroundings, filling: Filling, cover?: Cover, path: Path = []): Text {
  if (typeof filling === 'number') return String(filling);
  const term = termOf(filling);
  return phrase(wordOf(around.dialect, term), (name, blank) => {
    const wordsOf = (item: Filling | undefined, index: number): Text | undefined => {
      const at = blank.many ? [...path, name, index] : [...path, name];
      const covered = cover?.(at, blank);
      if (covered !== undefined || item === undefined) return covered;
      if (blank.type === 'pick') return picksOf(blank, around.names).get(item as string);
      return blank.type === 'text' ? (item as string) : sketch(around, item, cover, at);
    };
    const held = itemsOf(term[name]);
    const items = (blank.many ? [...held, undefined] : [held[0]]).map(wordsOf).filter((words) => words !== undefined);
    return items.length > 1 ? listed(items, blank.join) : (items[0] ?? (blank.optional ? undefined : gapFor(blank)));
  });
}

function gapFor(blank: Blank): Text {
  const picks = blank.type === 'pick' && !blank.declared ? Object.values(blank.values) : [];
  return gap(picks.length === 2 ? listed(picks, 'or') : blank.label);
}

/**
 * As much of the clause round a slot as is brief, with `HERE` for the slot and a gap for each guess. A whole
 * clause has none.
 */
export function contextOf(dialect: Dialect, rule: DataRule, path: Path, guesses: readonly Path[]): Text | undefined {
  const open = guesses.map(pathName);
  const cover: Cover = (at, blank) =>
    pathName(at) === pathName(path) ? gap(HERE) : open.includes(pathName(at)) ? gapFor(blank) : undefined;
  let context: Text | undefined;
  for (let outer = ownerOf(path); outer.length > 0; outer = ownerOf(outer)) {
    const slot = slotAt(dialect, rule, outer);
    const words = sketch(slot, must(slot.filling), cover, outer);
    if (context === undefined || english(words).length <= BRIEF) context = words;
  }
  return context;
}
