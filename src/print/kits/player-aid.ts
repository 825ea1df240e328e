import { partsOf, type Part } from '../../companion/book/parts.ts';
import { details } from '../../companion/table/words.ts';
import { capitalised, InputError, listed, msg, translatedRule, type Text } from '../../kernel/index.ts';
import type { Booklet } from '../layout/booklet.ts';
import { FAINT } from '../layout/pen.ts';
import { drawLines, heightOf, linesOf } from '../layout/prose.ts';
import type { Line, Paragraph } from '../layout/prose.ts';
import { BOXES, type ChosenRule, type PrintRequest } from '../request.ts';
import { besideABox, optionLines, rulingLines } from './rule-text.ts';

const MARGIN = 16;
const GUTTER = 8;
const HEADER = 15;
/** The sizes of type that are tried, to fill one page. At the last, a rule's text is of about 7 pt, and rulings go overleaf sooner. */
const SCALES = [1.4, 1.2, 1, 0.94, 0.88, 0.82, 0.76];

/** The paragraphs of one rule, which stay together. */
type Entry = readonly Paragraph[];

/** The chosen rules in two columns, each game's on pages of its own. A table's own rules go with any game's. */
export function playerAid(booklet: Booklet, request: PrintRequest): void {
  const { rules } = request;
  if (rules.length === 0)
    throw new InputError(booklet.pen.word(msg('No house rule is on, so a player aid would be empty.')));
  const games = Object.keys(BOXES).filter((game) => rules.some(({ info }) => info.game === game));
  for (const game of games.length > 0 ? games : ['']) {
    addAid(
      booklet,
      request,
      game,
      rules.filter(({ info }) => info.game === game || !(info.game in BOXES)),
    );
  }
}

/** An aid lies beside a real box and speaks as the companion does, unless it has a rule that only our game can play. */
function addAid(booklet: Booklet, request: PrintRequest, game: string, chosen: readonly ChosenRule[]): void {
  const { language } = booklet.pen;
  const ours = capitalised(game);
  const isOnlyOurs = chosen.some(({ info }) => info.game === game && !info.table);
  const name = request.gameName?.trim() || (isOnlyOurs ? ours : BOXES[game]);
  const rules = chosen.map((rule) =>
    name === ours ? { ...rule, info: translatedRule(rule.info, language) } : besideABox(rule, language),
  );
  const title = name ? msg('Our house rules: {game}', { game: name }) : msg('House rules');
  const deck = rules.some(({ options }) => 'showWord' in options) ? msg('Deck {code}', { code: request.code }) : '';
  const mark = name && name !== ours ? msg('Unofficial') : '';
  const subtitle = request.isForTable ? details(mark, listed(request.names), deck) : mark;

  const textsOf = (rule: ChosenRule): Paragraph[] => [
    headOf(rule),
    ...bodyOf(booklet, rule),
    ...optionLines(rule, 2.9),
  ];
  const credits = creditsOf(rules);
  const whole = onOnePage(
    booklet,
    [...rules.map((rule) => [...textsOf(rule), ...rulingLines(rule, 2.9)]), credits],
    SCALES.slice(0, -2),
  );
  if (whole) return drawColumns(booklet, whole, title, subtitle);
  const texts = [...rules.map(textsOf), credits];
  drawColumns(booklet, onOnePage(booklet, texts) ?? columnsOf(booklet, texts, 1), title, subtitle);
  const rulings = rules.flatMap((rule) =>
    rule.info.rulings.length > 0
      ? [[headOf(rule), ...rule.info.rulings.map((text) => ({ text, size: 3, gap: 0.9 }))]]
      : [],
  );
  drawColumns(booklet, onOnePage(booklet, rulings) ?? columnsOf(booklet, rulings, 1), msg('Our rulings'), '');
}

const headOf = ({ info }: ChosenRule): Paragraph => ({ text: info.title, size: 4.8, face: 'title', gap: 3.5 });

function bodyOf({ pen }: Booklet, { info, options }: ChosenRule): Paragraph[] {
  const linesIn = (part: Part): Text[] => {
    if (part.kind !== 'table') return pen.word(part.text).split('\n');
    return [part.head, ...part.rows].map(([first = '', ...others]) => details(first, ...others));
  };
  const lines = partsOf(info, options)?.flatMap(linesIn) ?? [info.text];
  return lines.map((text) => ({ text, size: 3.2, gap: 0.3 }));
}

function creditsOf(rules: readonly ChosenRule[]): Entry {
  const credits = [...new Set(rules.map(({ info }) => info.credit).filter(Boolean))];
  if (credits.length === 0) return [];
  const lines = credits.map((text) => ({ text, size: 2.6, gap: 1, colour: FAINT }));
  return [{ text: msg('Credits'), size: 3.6, face: 'title', gap: 4 }, ...lines];
}

const widthOf = (booklet: Booklet): number => (booklet.width - 2 * MARGIN - GUTTER) / 2;

function onOnePage(booklet: Booklet, entries: readonly Entry[], scales = SCALES): Line[][] | undefined {
  for (const scale of scales) {
    const columns = columnsOf(booklet, entries, scale);
    if (columns.length <= 2) return columns;
    // Type of the least size would not fit either.
    if (columns.length > 12) break;
  }
  return undefined;
}

/** A rule stays in one column, unless it is longer than any. */
function columnsOf(booklet: Booklet, entries: readonly Entry[], scale: number): Line[][] {
  const height = booklet.height - 2 * MARGIN - HEADER;
  const columns: Line[][] = [];
  for (const entry of entries.filter(({ length }) => length > 0)) {
    const scaled = entry.map((each) => ({ ...each, size: each.size * scale, gap: (each.gap ?? 0) * scale }));
    const all = linesOf(booklet.pen, scaled, widthOf(booklet));
    for (const lines of heightOf(all) > height ? all.map((line) => [line]) : [all]) {
      const last = columns.at(-1);
      if (last && heightOf(last) + heightOf(lines) <= height) last.push(...lines);
      else columns.push([...lines]);
    }
  }
  return columns;
}

function drawColumns(booklet: Booklet, columns: readonly Line[][], title: Text, subtitle: Text): void {
  const { pen } = booklet;
  const fit = booklet.width - 2 * MARGIN;
  columns.forEach((lines, index) => {
    if (index % 2 === 0) {
      booklet.addPage();
      pen.text(title, MARGIN, MARGIN + (subtitle ? 4.5 : 8), { size: 9, face: 'title', fit });
      pen.text(subtitle, MARGIN, MARGIN + 10, { size: 3.4, colour: FAINT, fit });
      pen.path(`M${MARGIN} ${MARGIN + 12}H${booklet.width - MARGIN}`, { weight: 0.5 });
    }
    drawLines(pen, lines, MARGIN + (index % 2) * (widthOf(booklet) + GUTTER), MARGIN + HEADER - 3);
  });
}
