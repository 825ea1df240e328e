import { ruleAtTable, valuesAtTable } from '../../companion/table/table-rule.ts';
import { capitalised, InputError, msg, term, translated, type Language } from '../../kernel/index.ts';
import type { Booklet } from '../layout/booklet.ts';
import { FAINT } from '../layout/pen.ts';
import { drawLines, heightOf, linesOf } from '../layout/prose.ts';
import type { Line, Paragraph } from '../layout/prose.ts';
import type { ChosenRule, PrintRequest } from '../request.ts';
import { optionLines, rulingLines } from './rule-text.ts';

const MARGIN = 16;
const GUTTER = 8;
const HEADER = 15;

/** The chosen rules in two columns, each game's on pages of its own. */
export function playerAid(booklet: Booklet, { rules }: PrintRequest): void {
  if (rules.length === 0)
    throw new InputError(booklet.pen.word(msg('No house rule is on, so a player aid would be empty.')));
  for (const game of new Set(rules.map(({ info }) => info.game))) {
    addPages(
      booklet,
      game,
      rules.filter(({ info }) => info.game === game),
    );
  }
}

function addPages(booklet: Booklet, game: string, rules: readonly ChosenRule[]): void {
  const { pen } = booklet;
  const width = (booklet.width - 2 * MARGIN - GUTTER) / 2;
  const credits = [...new Set(rules.map(({ info }) => info.credit).filter(Boolean))].map((text) => ({
    text: term(text),
    size: 2.6,
    gap: 1,
    colour: FAINT,
  }));
  const entries = [
    ...rules.map((rule) => paragraphsOf(rule, pen.language)),
    ...(credits.length > 0 ? [[{ text: msg('Credits'), size: 3.6, face: 'title', gap: 4 } as const, ...credits]] : []),
  ];
  const columns = columnsOf(
    entries.map((paragraphs) => linesOf(pen, paragraphs, width)),
    booklet.height - 2 * MARGIN - HEADER,
  );
  columns.forEach((lines, index) => {
    if (index % 2 === 0) {
      booklet.addPage();
      pen.text(msg('Our house rules: {game}', { game: capitalised(game) }), MARGIN, MARGIN + 8, {
        size: 9,
        face: 'title',
      });
      pen.path(`M${MARGIN} ${MARGIN + 12}H${booklet.width - MARGIN}`, { weight: 0.5 });
    }
    drawLines(pen, lines, MARGIN + (index % 2) * (width + GUTTER), MARGIN + HEADER - 3);
  });
}

/** An aid lies beside a real box, so it speaks as the companion does. */
function paragraphsOf({ info, options, mode }: ChosenRule, language: Language): Paragraph[] {
  const values = valuesAtTable(info, options);
  const rule = { info: translated(ruleAtTable(info, values, mode), language), options: values };
  const { title, text } = rule.info;
  return [
    { text: title, size: 4.8, face: 'title', gap: 3.5 },
    { text, size: 3.2, gap: 0.3 },
    ...optionLines(rule, 2.9),
    ...rulingLines(rule, 2.7),
  ];
}

/** A rule stays in one column, unless it is longer than any. */
function columnsOf(entries: readonly Line[][], height: number): Line[][] {
  const columns: Line[][] = [];
  for (const lines of entries.flatMap((entry) => (heightOf(entry) > height ? entry.map((line) => [line]) : [entry]))) {
    const last = columns.at(-1);
    if (last && heightOf(last) + heightOf(lines) <= height) last.push(...lines);
    else columns.push([...lines]);
  }
  return columns;
}
