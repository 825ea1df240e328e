// Finds the tables of die results among lines of text.
import { ROLL_LIMITS } from '../../companion/workshop/rolls.ts';

/** An open end is infinite until the dice are known. */
type Span = readonly [from: number, to: number];

interface Line {
  readonly spans: readonly Span[];
  readonly text: string;
}

export interface Roll {
  readonly dice: number;
  readonly sides: number;
  readonly heading?: string;
  readonly results: readonly { readonly from: number; readonly to: number; readonly text: string }[];
}

/** Lines of text, or a table that was made of some. */
export type Block = string | Roll;

const SPAN = String.raw`\d{1,3}(?:\s?(?:[-–—]|to|\.\.)\s?\d{1,3}|\+| or (?:more|higher|less|lower))?`;
const SPANS = String.raw`${SPAN}(?:\s?(?:[,/]|or)\s?${SPAN})*`;
const CELL = new RegExp(`^${SPANS}$`, 'i');
const LINE = new RegExp(String.raw`^(?:[-*•]\s)?(${SPANS})(?:\s?[:.)=→;]\s*|\s[-–—]\s|\s)(\S.*)$`, 'i');

const NAMED_DICE = /(?<![\p{L}\d])(\d?)[dwk](\d{1,3})(?![\p{L}\d])/giu;
const OF_DICE =
  /(?<!\p{L})(roll(s|ed|ing)?|die|dice|würfel\p{L}*|wurf|dés?|jet|dados?|tirada|koś\p{L}+|kostk\p{L}+|rzu[tć]\p{L}*)(?!\p{L})/iu;
const USUAL_SIDES = [4, 6, 8, 10, 12, 20, 100];

function spansOf(written: string): Span[] {
  return (written.match(new RegExp(SPAN, 'gi')) ?? []).map((span) => {
    // Percentile dice show 100 as two noughts.
    const [from = 0, to = from] = (span.match(/\d+/g) ?? []).map((digits) => (digits === '00' ? 100 : Number(digits)));
    return /less|lower/i.test(span) ? [-Infinity, from] : [from, /\+|more|higher/i.test(span) ? Infinity : to];
  });
}

/** "1–2: Nothing happens", as people type a table where they cannot draw one. */
export function spansAtStart(line: string): Line | undefined {
  const [, spans, text] = (line.length <= 2 * ROLL_LIMITS.text && LINE.exec(line.trim())) || [];
  return spans && text ? { spans: spansOf(spans), text } : undefined;
}

const cellsOf = (row: string): string[] =>
  row
    .replace(/^\||(?<!\\)\|$/g, '')
    .split(/(?<!\\)\|/)
    .map((cell) => cell.trim().replaceAll('\\|', '|'));

const isRow = (line: string): boolean => line.includes('|');
const isRuler = (line: string): boolean => isRow(line) && /^[\s|:+-]+$/.test(line) && line.includes('-');

function lineOfRow([first = '', ...cells]: readonly string[], head: readonly string[]): Line | undefined {
  const labelled = cells.flatMap((cell, at) =>
    cell && cells.length > 1 && head[at + 1] ? `${head[at + 1]}: ${cell}` : cell || [],
  );
  return first.length < 40 && CELL.test(first)
    ? { spans: spansOf(first), text: labelled.join(' · ') || '–' }
    : undefined;
}

/** The dice that some words name, or else the usual ones whose totals are just those of the lines. */
function rollOf(lines: readonly Line[], hints: readonly string[]): Roll | undefined {
  const spans = lines.flatMap((line) => line.spans);
  if (lines.length < 2 || spans.length > ROLL_LIMITS.results) return undefined;
  const ends = spans.flat().filter(Number.isFinite);
  const [least, most] = [Math.min(...ends), Math.max(...ends)];
  const named = hints.flatMap((hint) =>
    [...hint.matchAll(NAMED_DICE)].map(([, dice, sides]) => [Number(dice) || 1, Number(sides)] as const),
  );
  const isOpen = spans.flat().includes(Infinity);
  const usual = USUAL_SIDES.filter((sides) => (isOpen ? sides >= 6 : least * sides === most)).map(
    (sides) => [least, sides] as const,
  );
  const [dice, sides] =
    [...named, ...(hints.some((hint) => OF_DICE.test(hint)) ? usual : [])].find(
      ([dice, sides]) =>
        dice >= 1 &&
        dice <= Math.min(least, ROLL_LIMITS.dice) &&
        sides >= 2 &&
        sides <= ROLL_LIMITS.sides &&
        most <= dice * sides,
    ) ?? [];
  if (!dice || !sides || lines.some(({ text }) => text.length > ROLL_LIMITS.text)) return undefined;
  const results = lines.flatMap(({ spans, text }) =>
    spans.map(([from, to]) => ({ from: Math.max(from, dice), to: Math.min(to, dice * sides), text })),
  );
  const isClear = results.every(
    (a) => a.from <= a.to && results.every((b) => a === b || a.to < b.from || b.to < a.from),
  );
  return isClear ? { dice, sides, results } : undefined;
}

/** The words just above a list that say what is rolled. The line before them may be blank. */
const hintsAbove = (lines: readonly string[], at: number): string[] => lines.slice(Math.max(0, at - 2), at).reverse();

function drawnTable(run: readonly string[], hints: readonly string[], onMiss: () => void): Block[] {
  const rows = run.filter((line) => !isRuler(line)).map(cellsOf);
  const head = rows[0] && !lineOfRow(rows[0], []) ? rows[0] : [];
  const lines = rows.slice(head.length > 0 ? 1 : 0).map((row) => lineOfRow(row, head));
  const [first = ''] = head;
  const isOfDice = OF_DICE.test(first) || first.search(NAMED_DICE) >= 0;
  // Under "Players" or "Round", numbers are no results, even in a rule that speaks of dice.
  const mayBe = isOfDice || /^(|#|results?|totals?|faces?|scores?|numbers?)$/i.test(first);
  const roll = mayBe && lines.every((line) => line !== undefined) ? rollOf(lines, [first, ...hints]) : undefined;
  if (roll) {
    const heading = head
      .filter((cell) => cell && ![`d${roll.sides}`, `${roll.dice}d${roll.sides}`].includes(cell))
      .join(' · ');
    return heading.length > ROLL_LIMITS.heading ? [heading, roll] : [{ ...roll, heading }];
  }
  if (isOfDice) onMiss();
  return rows.length > 1 ? rows.map((cells) => cells.join(' | ')) : [...run];
}

/** A numbered list is a list of steps, unless it has just the faces of the die that is named above it. */
function typedTable(run: readonly string[], hints: readonly string[]): Block[] {
  const roll = rollOf(
    run.flatMap((line) => spansAtStart(line) ?? []),
    hints,
  );
  const isNumbered = run.every((line) => /^\d+[.)]/.test(line));
  return roll && (!isNumbered || run.length === roll.sides) ? [roll] : [...run];
}

/** `onMiss` hears of each table that speaks of dice but has to stay text. */
export function blocksOf(title: string, lines: readonly string[], onMiss: () => void): Block[] {
  const blocks: Block[][] = [];
  for (let at = 0; at < lines.length;) {
    const belongs = [isRow, spansAtStart].find((test) => test(lines[at] ?? ''));
    let end = at + 1;
    while (belongs && end < lines.length && belongs(lines[end] ?? '')) end++;
    const [run, hints] = [lines.slice(at, end), [...hintsAbove(lines, at), title]];
    blocks.push(!belongs ? run : belongs === isRow ? drawnTable(run, hints, onMiss) : typedTable(run, hints));
    at = end;
  }
  return blocks.flat();
}
