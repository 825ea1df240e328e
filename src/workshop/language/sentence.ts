import { listed, msg, type Param, type Text } from '../../kernel/index.ts';
import type { Blank } from './blanks.ts';
import type { Dialect } from './dialect.ts';
import { namesIn, picksOf, wordOf, type Names } from './scope.ts';
import { itemsOf, termOf, type DataRule, type Filling } from './terms.ts';
import type { Word } from './word.ts';

/** Digits, or an option's value. */
const isPlainNumber = (words: Text): boolean =>
  typeof words === 'string' ? /^-?\d+$/.test(words) : typeof words.params?.option === 'string';

/** A word's own words, round whatever is given for its blanks. */
export function phrase(word: Word, fill: (name: string, blank: Blank) => Text | undefined): Text {
  const blanks = Object.entries(word.blanks).flatMap(([name, blank]): [string, Param][] => {
    const words = fill(name, blank) ?? 'none';
    const isAsked = word.says.includes(`{${name}IsPlain,`);
    return isAsked
      ? [
          [name, words],
          [`${name}IsPlain`, isPlainNumber(words)],
        ]
      : [[name, words]];
  });
  return { msgid: word.says, params: Object.fromEntries(blanks) };
}

/** A word by itself, with an ellipsis for each blank that it needs unless `fill` says otherwise. */
export function outlineOf(
  word: Word,
  fill: Parameters<typeof phrase>[1] = (_name, { optional }) => (optional ? undefined : '…'),
): Text {
  return phrase(word, fill);
}

/** Words a blank with its unit: "1 die", "3 dice", or for any other phrase "as many dice as the score of Ada". */
export function units(name: string, one: string, many: string): string {
  const other = `{${name}IsPlain, select, true {{${name}} ${many}} other {as many ${many} as {${name}}}}`;
  return `{${name}, select, 1 {1 ${one}} other {${other}}}`;
}

/** How a rule's title, names and texts are shown: ours as terms, and an author's as they were typed. */
export type Shown = (text: string) => Text;

export const asTyped: Shown = (text) => text;

/** Words the parts of one rule. */
export class Wording {
  constructor(
    private readonly dialect: Dialect,
    private readonly names: Names,
    private readonly shown: Shown = asTyped,
  ) {}

  term(filling: Filling): Text {
    if (typeof filling === 'number') return String(filling);
    const [word, term] = [wordOf(this.dialect, filling), termOf(filling)];
    const fill = (name: string, blank: Blank): Text | undefined =>
      blank.isLook && blank.optional ? undefined : this.blank(word, blank, term[name]);
    return word.said?.(term, this.names, this.shown) ?? phrase(word, fill);
  }

  blank(owner: Word, blank: Blank, filling: Filling | undefined): Text | undefined {
    const items = itemsOf(filling).map((item, index, all) => {
      if (typeof item === 'number') return String(item);
      if (blank.type !== 'term') {
        const words = blank.type === 'pick' ? (picksOf(blank, this.names).get(item as string) ?? '') : (item as string);
        return typeof words === 'string' ? this.shown(words) : words;
      }
      const words = this.term(item);
      const isEnclosed = wordOf(this.dialect, item).compound && (owner.compound || index < all.length - 1);
      return isEnclosed ? msg('({words})', { words }) : words;
    });
    // These go on from a first condition, so commas would give "A and B, C and D".
    if (blank.type === 'term' && blank.kind === 'condition' && items.length > 1) {
      return items.reduce((a, b) => (blank.join === 'or' ? msg('{a} or {b}', { a, b }) : msg('{a} and {b}', { a, b })));
    }
    return items.length > 1 ? listed(items, blank.join) : items[0];
  }
}

/** All that a rule does. It is made from the clauses, and so cannot disagree with them. */
export function textOf(dialect: Dialect, rule: DataRule, shown?: Shown): Text {
  const wording = new Wording(dialect, namesIn(dialect, rule), shown);
  const sentences = rule.clauses.map((clause) => wording.term(clause));
  if (dialect.hasParagraphs) return onLines(sentences);
  return sentences.length > 0 ? listed(sentences, 'spaces') : msg('It changes nothing yet.');
}

function onLines(lines: readonly Text[]): Text {
  const params = Object.fromEntries(lines.map((line, index) => [`line${index}`, line]));
  return { msgid: lines.map((_, index) => `{line${index}}`).join('\n'), params };
}
