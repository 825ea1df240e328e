// Splits a text at its titles. Every line of it ends up in one section.
import MarkdownIt from 'markdown-it';
import { checkSize, decodeText, InputError, msg, sourceLanguage, type Language } from '../../kernel/index.ts';
import { tidyProse } from '../../workshop/index.ts';
import { spansAtStart } from './roll-tables.ts';

export const TEXT_LIMITS = { bytes: 1024 * 1024 } as const;

export interface Section {
  readonly title: string;
  readonly body: string;
}

export interface Split {
  /** Empty, if the text names none. */
  readonly title: string;
  /** What comes before the first rule. */
  readonly about: string;
  readonly sections: readonly Section[];
}

/** The lines from `start` and before `end`. */
interface Heading {
  readonly start: number;
  readonly end: number;
  readonly level: number;
  readonly title: string;
}

/** Below any that Markdown has. */
const PLAIN_LEVEL = 7;
const LONGEST_PLAIN_TITLE = 80;

/** Only its blocks are wanted, so nothing inside a line is ever read as markup. */
const markdown = new MarkdownIt().disable(['inline', 'reference']);

/** The text in a file, or pasted. Throws an `InputError` if any of it would be lost. */
export function readText(given: string | Uint8Array, language: Language = sourceLanguage): string {
  const bytes = typeof given === 'string' ? new TextEncoder().encode(given) : given;
  checkSize(bytes.length, TEXT_LIMITS);
  const text = decodeText(bytes).replace(/\r\n?/g, '\n');
  const lost = text.indexOf('\uFFFD');
  const faults = [
    (text.includes('\0') || /^(%PDF-|\{\\rtf)/.test(text)) &&
      msg('This is not plain text or Markdown. Copy the text out of it, or save it as a text file in UTF-8.'),
    lost >= 0 &&
      msg('A letter on line {line} could not be read. Save the file as UTF-8.', {
        line: text.slice(0, lost).split('\n').length,
      }),
    text.trim() === '' && msg('There is no text in it.'),
  ];
  const fault = faults.find((each) => each !== false);
  if (fault) throw new InputError(language.word(fault));
  return text;
}

export function splitText(text: string): Split {
  const lines = tidyProse(text).split('\n');
  const headings = headingsIn(lines);
  const between = (start: number, end?: number): string =>
    tidyProse(withoutEmphasis(lines.slice(start, end).join('\n')));
  const sections = headings.map(({ title, end }, index) => ({
    title: tidyProse(withoutEmphasis(title)),
    body: between(end, headings[index + 1]?.start),
  }));
  const before = between(0, headings[0]?.start);
  const [first, ...others] = sections;
  if (!first || !namesTheBook(headings, first)) return { title: '', about: before, sections };
  return { title: first.title, about: tidyProse(`${before}\n\n${first.body}`), sections: others };
}

/** The first heading is the book's if it outranks all the others, or has nothing under it and a peer after it. */
function namesTheBook([first, ...others]: readonly Heading[], { body }: Section): boolean {
  if (!first || !others[0]) return false;
  return others.every(({ level }) => level > first.level) || (body === '' && others[0].level <= first.level);
}

function headingsIn(lines: readonly string[]): Heading[] {
  const afterFrontMatter = lines[0]?.trim() === '---' ? lines.slice(0, 30).indexOf('---', 1) + 1 : 0;
  const tokens = markdown.parse(lines.map((line, at) => (at < afterFrontMatter ? '' : line)).join('\n'), {});
  const marked = tokens.flatMap(({ type, map, tag, level }, index): Heading[] => {
    const title = tokens[index + 1]?.content.trim() ?? '';
    // A paragraph with a rule drawn under it is no title, whatever Markdown makes of it.
    if (type !== 'heading_open' || !map || level > 0 || !title || title.includes('\n')) return [];
    return [{ start: map[0], end: map[1], level: Number(tag.slice(1)), title }];
  });
  if (marked.length > 1) return marked;
  const plain = lines.flatMap((line, start): Heading[] => {
    const title = marked.some((each) => start >= each.start && start < each.end) ? undefined : plainTitle(lines, start);
    return title ? [{ start, end: start + 1, level: PLAIN_LEVEL, title }] : [];
  });
  return [...marked, ...plain].sort((a, b) => a.start - b.start);
}

/** A short line that is all in capitals or all in bold, or that has a heading's marks but no space after them. */
function plainTitle(lines: readonly string[], at: number): string | undefined {
  const line = lines[at]?.trim() ?? '';
  if (line.length > LONGEST_PLAIN_TITLE || line.includes('|')) return undefined;
  const marked = /^#{1,6}(\p{L}.*)$/u.exec(line) ?? /^\*\*([^*]+)\*\*:?$/.exec(line);
  const isInCapitals = !/[\p{Ll}\p{Lo}]/u.test(line) && /\p{Lu}.*\p{Lu}/u.test(line) && !/^[-*•] |[^\d]\.$/.test(line);
  const isInList = spansAtStart(line) && [lines[at - 1], lines[at + 1]].some((each) => each && spansAtStart(each));
  const title = marked?.[1] ?? (isInCapitals && !isInList ? line : undefined);
  return title?.replace(/:$/, '');
}

/** Stars round whole words only make them bold or slanted. All other markup stays as it was typed. */
function withoutEmphasis(text: string): string {
  return text.replace(/(?<![\p{L}\p{N}*\\])(\*{1,3})([^\s*](?:[^*\n]{0,300}[^\s*])?)\1(?![\p{L}\p{N}*])/gu, '$2');
}

/** Makes a section the end of the one before it, or of the introduction. */
export function joinedUp(split: Split, index: number): Split {
  const [before, section] = [split.sections[index - 1], split.sections[index]];
  const body = tidyProse([before?.body ?? split.about, section?.title, section?.body].join('\n\n'));
  if (!before) return { ...split, about: body, sections: split.sections.slice(1) };
  return { ...split, sections: split.sections.toSpliced(index - 1, 2, { ...before, body }) };
}

/** Makes a line the title of a new section. With an index of -1, it is a line of the introduction. */
export function splitAt(split: Split, index: number, line: number): Split {
  const section = split.sections[index];
  const lines = (section?.body ?? split.about).split('\n');
  const body = tidyProse(lines.slice(0, line).join('\n'));
  const added = { title: lines[line] ?? '', body: tidyProse(lines.slice(line + 1).join('\n')) };
  if (!section) return { ...split, about: body, sections: [added, ...split.sections] };
  return { ...split, sections: split.sections.toSpliced(index, 1, { ...section, body }, added) };
}
