// A rulebook on paper: a cover with the contents, the rules, their credits, and the pieces to cut out.
import { tableData } from '../../companion/book/parts.ts';
import { details } from '../../companion/table/words.ts';
import { groupBy, InputError, listed, msg, sum, term, type Text } from '../../kernel/index.ts';
import { Booklet, type Printed } from '../layout/booklet.ts';
import { FAINT, INK, WHITE, type Pen } from '../layout/pen.ts';
import { drawLines, heightOf, linesOf } from '../layout/prose.ts';
import { addSheets } from '../layout/sheets.ts';
import type { BookRequest, ChosenRule } from '../request.ts';
import { bodyOf } from './entries.ts';
import { ACCENT, BODY, leading, pagesOf, room, RULED, Setter, type Strip } from './flow.ts';
import { piecesOfBook } from './pieces.ts';

const MARGIN = { side: 30, top: 24, foot: 26 };
/** A rule no taller than this is never parted by the end of a page. */
const KEPT_WHOLE = 90;

/** A part of the book that the contents list. */
interface Entry {
  readonly number?: number;
  readonly title: Text;
  readonly strips: readonly Strip[];
}

/** Makes a rulebook as a vector PDF, in Node or in a browser. Throws `InputError`. */
export async function printBook(request: BookRequest): Promise<Printed> {
  const { book, rules } = request;
  const booklet = new Booklet(book.title, request);
  const { pen } = booklet;
  if (rules.length === 0) throw new InputError(pen.word(msg('This book has no rules yet.')));
  const setter = new Setter(pen, booklet.width - 2 * MARGIN.side);
  const pieces = piecesOfBook(pen, rules);
  const entries = [...entriesOf(setter, rules), ...creditsOf(setter, rules)];

  // The contents are drawn last of all, by when the pages are known.
  const pageOf = new Map<Strip, number>();
  const firstOf = ({ strips }: Entry): Strip | undefined => strips.find(({ draw }) => draw);
  const contents = [
    ...entries.map((entry) => contentsLine(setter, entry, () => pageOf.get(firstOf(entry) ?? room(0)) ?? 0)),
    ...(pieces.length > 0 ? [contentsLine(setter, { title: msg('To cut out') }, () => firstSheet)] : []),
  ];
  const height = booklet.height - MARGIN.top - MARGIN.foot;
  const front = [...cover(setter, booklet, book), ...heading(setter, msg('Contents')), room(2), ...contents];
  const text = entries.flatMap(({ strips }) => strips);
  // The cover has its page to itself, but contents that run over do not leave the next one empty.
  const parts = pagesOf(front, height).length > 1 ? [[...front, ...text]] : [front, text];
  const pages = parts.flatMap((strips) => pagesOf(strips, height));
  pages.forEach((strips, index) => strips.forEach((strip) => pageOf.set(strip, index + 1)));
  // Printed on both sides, a sheet of pieces must begin on a front.
  const blank = pieces.length > 0 ? pages.length % 2 : 0;
  const firstSheet: number = pages.length + blank + 1;

  for (const strips of pages) drawPage(booklet, book.title, strips);
  if (blank) drawPage(booklet, book.title, notesPage(setter, height));
  addSheets(booklet, pieces);
  return booklet.finish();
}

function drawPage(booklet: Booklet, title: Text, strips: readonly Strip[]): void {
  const { pen, width, height } = booklet;
  booklet.addPage();
  let y = MARGIN.top;
  for (const { draw, height: tall } of strips) {
    if (draw) pen.at(MARGIN.side, y, draw);
    y += tall;
  }
  if (booklet.pages === 1) return;
  const foot = { size: 3.2, face: 'title', colour: FAINT } as const;
  pen.text(title, MARGIN.side, height - 14, { ...foot, fit: width - 2 * MARGIN.side - 20 });
  pen.text(String(booklet.pages), width - MARGIN.side, height - 14, { ...foot, align: 'right', colour: ACCENT });
}

function cover(setter: Setter, { pen, width }: Booklet, { title, game, about, phases }: BookRequest['book']): Strip[] {
  const colour = pen.lowInk ? INK : WHITE;
  const over = game && game !== title ? msg('Our house rules: {game}', { game }) : msg('House rules');
  const lines = linesOf(
    pen,
    [
      { text: details(over, msg('Unofficial')), size: 5.5, face: 'title', colour },
      { text: title, size: pen.word(title).length > 40 ? 11 : 16, face: 'title', colour },
    ],
    setter.width,
  );
  const height = heightOf(lines) + 44;
  const draw = (): void => {
    const band = { x: 12 - MARGIN.side, y: 12 - MARGIN.top, width: width - 24, height: height + MARGIN.top - 12 };
    pen.box(band, pen.lowInk ? { stroke: ACCENT, weight: 0.6 } : { fill: ACCENT }, 3);
    [3, 5, 2].forEach((pips, index) => pen.at(5 + index * 13, 8, () => die(pen, pips, colour), [-8, 5, -3][index]));
    drawLines(pen, lines, 0, 26);
  };
  const round = msg('A round: {phases}', { phases: listed(phases, 'commas') });
  return [
    { height: height + 10, draw },
    ...(about ? setter.prose(about) : []),
    ...(phases.length > 0 ? setter.paragraph({ ...BODY, text: round, colour: FAINT, gap: 2 }) : []),
  ];
}

function die(pen: Pen, pips: number, colour: string): void {
  pen.box({ x: -4.5, y: -4.5, width: 9, height: 9 }, { stroke: colour, weight: 0.5 }, 1.8);
  const spots = [
    [-1, -1],
    [1, 1],
    ...(pips % 2 ? [[0, 0]] : []),
    ...(pips > 3
      ? [
          [-1, 1],
          [1, -1],
        ]
      : []),
  ];
  for (const [x = 0, y = 0] of spots) pen.disc(x * 2.2, y * 2.2, 0.8, { fill: colour });
}

function heading(setter: Setter, text: Text, number?: number): Strip[] {
  const { pen, width } = setter;
  const type = { size: number ? 6.2 : 7.5, face: 'title', colour: number ? INK : ACCENT } as const;
  const [first, ...rest] = setter.paragraph({ ...type, text });
  const draw = (): void => {
    if (number) pen.text(String(number), -3.5, type.size * 1.24 - 1, { ...type, colour: ACCENT, align: 'right' });
    first?.draw?.();
  };
  const line = { height: 1.5, draw: () => pen.path(`M0 0.4H${width}`, { stroke: RULED, weight: 0.3 }) };
  return [room(7), ...leading([{ height: first?.height ?? 0, draw }, ...rest, line])];
}

/** A rule with nothing in it is the heading of those that follow. */
function entriesOf(setter: Setter, rules: readonly ChosenRule[]): Entry[] {
  let count = 0;
  return rules.map((rule) => {
    const data = tableData(rule.info);
    const title = data ? data.title : term(rule.info.title);
    if (data?.clauses.length === 0) return { title, strips: heading(setter, title) };
    const number = ++count;
    const strips = [...heading(setter, title, number), ...bodyOf(setter, rule)];
    const isShort = sum(strips.map(({ height }) => height)) <= KEPT_WHOLE;
    return { number, title, strips: [...(isShort ? leading(strips) : strips), { height: 0 }] };
  });
}

function creditsOf(setter: Setter, rules: readonly ChosenRule[]): Entry[] {
  const credited = groupBy(
    rules.map(({ info }) => info).filter(({ credit }) => credit),
    ({ credit }) => credit,
  );
  const lines = [...credited].flatMap(([credit, all]) => [
    ...leading(setter.paragraph({ text: term(credit), size: 4, face: 'title', gap: 1.5 })),
    ...setter.paragraph({
      ...BODY,
      text: listed(
        all.map((info) => (tableData(info) ? info.title : term(info.title))),
        'commas',
      ),
      colour: FAINT,
    }),
  ]);
  const title = msg('Credits');
  return lines.length > 0 ? [{ title, strips: [...heading(setter, title), ...lines] }] : [];
}

function contentsLine({ pen, width }: Setter, { number, title }: Omit<Entry, 'strips'>, page: () => number): Strip {
  const type = { ...BODY, size: 4, face: number ? 'body' : 'title', fit: width - 24 } as const;
  const draw = (): void => {
    if (number) pen.text(String(number), 6, 4, { size: 4, face: 'title', colour: ACCENT, align: 'right' });
    pen.text(title, 9, 4, type);
    pen.path(`M${11 + Math.min(type.fit, pen.widthOf(title, type))} 4H${width - 9}`, { stroke: RULED });
    pen.text(String(page()), width, 4, { size: 4, align: 'right' });
  };
  return { height: 6.2, draw };
}

/** Ruled lines, for the rules that the group has yet to think of. */
function notesPage(setter: Setter, height: number): Strip[] {
  const line = { height: 10, draw: () => setter.pen.path(`M0 10H${setter.width}`, { stroke: RULED }) };
  return [...heading(setter, msg('New rules')).slice(1), ...Array<Strip>(Math.floor((height - 12) / 10)).fill(line)];
}
