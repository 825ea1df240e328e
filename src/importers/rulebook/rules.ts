// Makes sections into rules. What is too long for one place goes on in the next, so that no text is lost.
import { BOOK_LIMITS, makeBook, type Book } from '../../companion/book/book.ts';
import { HEADING_LIMITS } from '../../companion/book/heading.ts';
import { NOTE_LENGTH } from '../../companion/workshop/printed.ts';
import { InputError, msg, sourceLanguage, type Language, type Text } from '../../kernel/index.ts';
import { idFor } from '../../workshop/editing/index.ts';
import { RULE_FILE_LIMITS, RULE_LIMITS, tidyProse, type Term } from '../../workshop/index.ts';
import { blocksOf, spansAtStart, type Block, type Roll } from './roll-tables.ts';
import type { Section, Split } from './sections.ts';

export interface Imported {
  readonly book: Book;
  readonly warnings: readonly string[];
}

/** A rule must leave room to be edited. */
const MOST_BYTES = RULE_FILE_LIMITS.bytes / 2;
const MOST_WARNINGS = 20;
/** A line this long that stops in the middle of a sentence was broken by an editor, and not by its author. */
const FULL_LINE = 60;
const CREDIT = /^(?:credits?|by|author|thought up by):\s*(.+)$/i;

const sizeOf = (term: Term): number => new TextEncoder().encode(JSON.stringify(term, null, 2)).length;

/** How much of a text fits: up to the last break that is not too early, and never half of a character. */
function cutOf(text: string, most: number): number {
  if (text.length <= most) return text.length;
  const breaks = ['\n', '. ', ' '].map((mark) => text.slice(0, most).lastIndexOf(mark) + 1);
  return breaks.find((at) => at > most / 2) ?? (/[\uD800-\uDBFF]/.test(text.charAt(most - 1)) ? most - 1 : most);
}

function shortened(text: string, most: number): string {
  return text.length <= most ? text : `${text.slice(0, cutOf(text, most - 1)).trim()}…`;
}

const numbered = (name: string, count: number, most: number): string =>
  count === 1 ? shortened(name, most) : `${shortened(name, most - ` (${count})`.length)} (${count})`;

function notesOf(lines: readonly string[]): Term[] {
  const isBroken = (line: string, next = ''): boolean =>
    line.length >= FULL_LINE &&
    !/[.:!?]$|\|/.test(line) &&
    /^[\p{L}\p{N}("“]/u.test(next) &&
    !next.includes('|') &&
    !spansAtStart(next);
  let text = tidyProse(lines.map((line, at) => line + (isBroken(line, lines[at + 1]) ? ' ' : '\n')).join(''));
  const notes: Term[] = [];
  while (text) {
    const cut = cutOf(text, NOTE_LENGTH);
    notes.push({ word: 'note', text: text.slice(0, cut) });
    text = text.slice(cut).trimStart();
  }
  return notes;
}

function tableOf({ results, ...roll }: Roll, name: string): Term {
  const lines = results.map(({ from, to, text }) => ({ word: 'result', from, ...(to > from && { to }), text }));
  return { word: 'roll-table', name, ...roll, results: lines };
}

function clausesOf(title: string, blocks: readonly Block[]): Term[] {
  const clauses: Term[] = [];
  let [lines, tables] = [[] as string[], 0];
  for (const block of blocks) {
    if (typeof block === 'string') lines.push(block);
    else {
      clauses.push(...notesOf(lines), tableOf(block, numbered(title, ++tables, RULE_LIMITS.name)));
      lines = [];
    }
  }
  return [...clauses, ...notesOf(lines)];
}

function inRules(clauses: readonly Term[]): Term[][] {
  const rules: Term[][] = [[]];
  let bytes = 0;
  for (const clause of clauses) {
    const last = rules.at(-1) ?? [];
    const isFull = last.length >= RULE_LIMITS.items || (last.length > 0 && bytes + sizeOf(clause) > MOST_BYTES);
    if (isFull) rules.push([clause]);
    else last.push(clause);
    bytes = (isFull ? 0 : bytes) + sizeOf(clause);
  }
  return rules;
}

/** The fields of the rules that a section makes, but for their ids. */
export function rulesOf(
  { title, body }: Section,
  warn: (warning: Text) => void = () => undefined,
): { title: string; credit: string; clauses: Term[] }[] {
  const lines = body.split('\n');
  const credits = lines.map((line) => CREDIT.exec(line)?.[1] ?? '');
  const at = credits.findIndex((each) => each && each.length <= RULE_LIMITS.title);
  const isLong = title.length > RULE_LIMITS.title;
  const short = shortened(title, RULE_LIMITS.title);
  const blocks = blocksOf(
    title,
    lines.filter((_, index) => index !== at),
    () => warn(msg('A table in “{title}” does not fit the results of its dice, so it stays text.', { title: short })),
  );
  const rules = inRules(clausesOf(title, isLong ? [title, '', ...blocks] : blocks));
  if (rules.length > 1) warn(msg('“{title}” is too long for one rule, so it goes on in the next.', { title: short }));
  return rules.map((clauses, index) => ({
    title: numbered(title, index + 1, RULE_LIMITS.title),
    credit: credits[at] ?? '',
    clauses,
  }));
}

/** `name` is the book's title where the text gives none. Throws an `InputError` if there are too many rules. */
export function bookOfSplit(split: Split, name: string, language: Language = sourceLanguage): Imported {
  const warnings = new Set<string>();
  const warn = (warning: Text): void => void (warnings.size < MOST_WARNINGS && warnings.add(language.word(warning)));
  const whole = tidyProse(split.title) || name;
  const title = shortened(whole, HEADING_LIMITS.title);
  const about = tidyProse(title === whole ? split.about : `${whole}\n\n${split.about}`);
  const hasTable = blocksOf(title, about.split('\n'), () => undefined).some((block) => typeof block !== 'string');
  const isRule = about !== '' && (split.sections.length === 0 || about.length > BOOK_LIMITS.about || hasTable);
  if (split.sections.length === 0) warn(msg('No titles were found, so all of the text is one rule.'));

  const sections = [...(isRule ? [{ title, body: about }] : []), ...split.sections];
  const tooMany = msg('A book has room for {most, number} rules. Split the text in two.', { most: BOOK_LIMITS.rules });
  if (sections.length > BOOK_LIMITS.rules) throw new InputError(language.word(tooMany));
  const rules = sections.flatMap((each) =>
    rulesOf({ title: tidyProse(each.title) || title, body: tidyProse(each.body) }, warn),
  );
  if (rules.length > BOOK_LIMITS.rules) throw new InputError(language.word(tooMany));
  const idOf = idMaker();
  const book = makeBook({
    title,
    about: isRule ? '' : about,
    rules: rules.map((rule) => ({ id: idOf(rule.title), ...rule })),
  });
  return { book, warnings: [...warnings] };
}

/** Gives each title an id of its own, and stays quick when thousands are alike. */
function idMaker(): (title: string) => string {
  const [taken, copies] = [new Set<string>(), new Map<string, number>()];
  return (title) => {
    let id = idFor(title, []);
    const stem = id.slice(0, RULE_LIMITS.id - 6).replace(/-$/, '');
    while (taken.has(id)) id = `${stem}-${copies.set(stem, (copies.get(stem) ?? 1) + 1).get(stem)}`;
    taken.add(id);
    return id;
  };
}
