// The words of terms that are not yet whole.
import { listed, must, type Text } from '../../kernel/index.ts';
import type { Blank } from '../language/blanks.ts';
import type { Dialect } from '../language/dialect.ts';
import type { Surroundings } from '../language/menu.ts';
import { picksOf, wordOf } from '../language/scope.ts';
import { phrase } from '../language/sentence.ts';
import { itemsOf, pathName, termOf, type DataRule, type Filling, type Path } from '../language/terms.ts';
import { gap, type Piece } from './layout.ts';
import { slotAt } from './slots.ts';

/** The name of the gap that is being asked about. */
export const HERE = '?';

const NEAR = { before: 14, after: 7 };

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
    return items.length > 1
      ? listed(items, blank.join)
      : (items[0] ?? (blank.optional ? undefined : gapFor(blank, around)));
  });
}

function gapFor(blank: Blank, { names }: Surroundings): Text {
  const picks = blank.type === 'pick' ? [...picksOf(blank, names).values()] : [];
  return gap(picks.length === 1 || picks.length === 2 ? listed(picks, 'or') : blank.label);
}

/** The clause that a slot is in, with `HERE` for the slot and a gap for each guess. A whole clause has none. */
export function contextOf(dialect: Dialect, rule: DataRule, path: Path, guesses: readonly Path[]): Text | undefined {
  if (path.length <= 2) return undefined;
  const clause = slotAt(dialect, rule, path.slice(0, 2));
  const open = guesses.map(pathName);
  const cover: Cover = (at, blank) =>
    pathName(at) === pathName(path) ? gap(HERE) : open.includes(pathName(at)) ? gapFor(blank, clause) : undefined;
  return sketch(clause, must(clause.filling), cover, clause.path);
}

/** Only the words near `HERE`, so that a long clause leaves room on a phone for the menu. */
export function nearHere(pieces: readonly Piece[]): Piece[] {
  const words = pieces.flatMap((piece): Piece[] => (typeof piece === 'string' ? piece.split(/(?<= )/) : [piece]));
  const here = words.findIndex((piece) => typeof piece !== 'string' && piece.gap === HERE);
  const [from, to] = [Math.max(0, here - NEAR.before), here + 1 + NEAR.after];
  return [...(from > 0 ? ['… '] : []), ...words.slice(from, to), ...(to < words.length ? ['…'] : [])];
}
