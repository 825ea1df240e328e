import { InputError, lookAlike, msg, quote } from '../../../kernel/index.ts';
import { MAX_SIDE } from './arena.ts';
import type { Arena, Direction, Edge, Size, Square, Tile } from './arena.ts';
import { columnName, edgeAt, edgeIndex, emptyArena, FLOOR, neighbour, squareName, tileAt } from './grid.ts';
import { pieceName } from './pieces.ts';
import { EDGE_SYMBOLS, SPARE_EDGE_SYMBOLS, STANDARD_LEGEND, tileSymbol } from './symbols.ts';
import type { Legend } from './symbols.ts';

/*
 * A plan is an arena's squares and edges drawn in text. A square is three characters wide and an upright edge one:
 *
 *     A   B
 *   +---+---+
 * 1 | S D C |
 *   +---+---+
 */
const PITCH = 4;
const WALL: Edge = { kind: 'wall' };

/** The rim is rock anyway, so the plain wall drawn round a plan is only its frame. */
export function isFrame(size: Size, square: Square, side: Direction, edge: Edge): boolean {
  return edge.kind === 'wall' && !edge.solid && neighbour(size, square, side) === undefined;
}

/** The arena that a plan shows. Blank lines, and rulers above and to the left of its top left `+`, are ignored. */
export function readPlan(plan: readonly string[], legend: Legend = STANDARD_LEGEND): Arena {
  try {
    return arenaOf(plan, legend);
  } catch (error) {
    throw (error instanceof InputError && firstLookAlike(plan, legend)) || error;
  }
}

/** A plan that looks right and is not has most likely been through a word processor or a web page. */
function firstLookAlike(plan: readonly string[], legend: Legend): InputError | undefined {
  const symbols = new Set([...legend.squares.keys(), ...legend.edges.keys()].join(''));
  for (const [line, row] of plan.entries()) {
    for (const { 0: mark, index } of row.slice(0, 2 * PITCH * MAX_SIDE).matchAll(/[^ -~]/g)) {
      const cause = !symbols.has(mark) && lookAlike(mark);
      if (!cause) continue;
      const place = { line: line + 1, column: index + 1 };
      return new InputError(msg('Line {line} of the plan, column {column}: {cause}', { ...place, cause }));
    }
  }
  return undefined;
}

function arenaOf(plan: readonly string[], legend: Legend): Arena {
  const { rows, size } = framed(plan);
  const blank = emptyArena(size);
  const edges = [...blank.edges];
  const squares = blank.squares.map((_, square) => {
    const [left, middle] = [(square % size.width) * PITCH, Math.floor(square / size.width) * 2 + 1];
    const text = (row: number, from: number, to: number) => rows[row]?.slice(left + from, left + to).trim() ?? '';
    const sides = {
      north: text(middle - 1, 1, PITCH),
      west: text(middle, 0, 1),
      south: text(middle + 1, 1, PITCH),
      east: text(middle, PITCH, PITCH + 1),
    };
    const name = squareName(size, square);
    const tile = readTile(text(middle, 1, PITCH), legend, name);
    for (const side of ['north', 'west', 'south', 'east'] as const) {
      const edge = readEdge(sides[side], legend, side, name);
      if (edge && !isFrame(size, square, side, edge)) edges[edgeIndex(size, square, side)] = edge;
    }
    return tile;
  });
  return { ...blank, squares, edges };
}

function framed(plan: readonly string[]): { rows: string[]; size: Size } {
  const top = plan.findIndex((row) => row.includes('+'));
  const bottom = plan.findLastIndex((row) => row.includes('+'));
  const indent = plan[top]?.indexOf('+') ?? 0;
  const lines = [...plan.keys()].slice(top, bottom + 1).filter((line) => plan[line]?.trim());
  const rows = lines.map((line) => plan[line]?.slice(indent).trimEnd() ?? '');
  const lineOf = (index: number) => (lines.at(index) ?? 0) + 1;
  const last = rows[0]?.lastIndexOf('+') ?? 0;
  if (top === bottom || last === 0)
    throw new InputError(msg('The plan needs a frame, with a "+" at each of its corners.'));
  if (last % PITCH !== 0) throw new InputError(msg('The top of the plan must be "+", then "---+" for each column.'));
  if (rows.length % 2 === 0) {
    const misplaced = rows.findIndex((row, index) => row.startsWith('+') !== (index % 2 === 0));
    throw new InputError(
      msg('Line {line} of the plan is out of turn: lines of edges and lines of squares must alternate.', {
        line: lineOf(misplaced),
      }),
    );
  }
  const size = { width: last / PITCH, height: (rows.length - 1) / 2 };
  if (size.width > MAX_SIDE || size.height > MAX_SIDE) {
    throw new InputError(
      msg('The plan is {width} × {height}; the limit is {most} × {most}.', { ...size, most: MAX_SIDE }),
    );
  }
  rows.forEach((row, index) => {
    const line = lineOf(index);
    if (row.length !== last + 1) {
      throw new InputError(
        msg('Line {line} of the plan is {isLonger, select, true {longer} other {shorter}} than the top of its frame.', {
          line,
          isLonger: row.length > last,
        }),
      );
    }
    const stray = index % 2 === 0 && [...row].find((mark, x) => x % PITCH === 0 && !'+ -|'.includes(mark));
    if (!stray) return;
    throw new InputError(
      msg('Line {line} of the plan has {symbol} on a corner, where only "+" or a space belongs.', {
        line,
        symbol: quote(stray),
      }),
    );
  });
  return { rows, size };
}

function lookUp<Piece>(symbols: ReadonlyMap<string, Piece>, symbol: string): Piece | undefined {
  return symbols.get(symbol) ?? [...symbols].find(([other]) => other.toLowerCase() === symbol.toLowerCase())?.[1];
}

function readTile(symbol: string, legend: Legend, square: string): Tile {
  const tile = symbol === '' ? FLOOR : lookUp(legend.squares, symbol);
  if (tile) return tile;
  throw new InputError(
    msg('The plan has {symbol} on {square}, which is not in the legend of squares.', { symbol: quote(symbol), square }),
  );
}

function readEdge(text: string, legend: Legend, side: Direction, square: string): Edge | null {
  if (text === '') return null;
  const symbol = [...new Set(text.replace(/[- ]/g, ''))].join('');
  const edge = symbol === '' ? WALL : lookUp(legend.edges, symbol);
  if (edge) return edge;
  throw new InputError(
    msg(
      'The plan has {symbol} on the {side, select, north {north} east {east} south {south} other {west}} side of {square}, ' +
        'which is not in the legend of edges.',
      { symbol: quote(text), side, square },
    ),
  );
}

/** An arena's plan with its rulers, and the legend of just the symbols in it. */
export function writePlan(arena: Arena): { plan: string[]; legend: Legend } {
  const legend = { squares: new Map<string, Tile>(), edges: new Map<string, Edge>() };
  const spares = new Map<string, string>();
  const mark = (square: Square, side: Direction) => {
    const edge = edgeAt(arena, square, side) ?? (neighbour(arena, square, side) === undefined ? WALL : null);
    if (!edge) return ' ';
    const name = pieceName(edge);
    if (!(name in EDGE_SYMBOLS) && !spares.has(name)) spares.set(name, SPARE_EDGE_SYMBOLS.charAt(spares.size));
    const symbol = EDGE_SYMBOLS[name] ?? spares.get(name) ?? '';
    legend.edges.set(symbol, edge);
    return symbol;
  };
  const cell = (square: Square) => {
    const symbol = tileSymbol(tileAt(arena, square));
    legend.squares.set(symbol, tileAt(arena, square));
    return centred(symbol);
  };
  const level = (row: Square[], side: Direction) => `   ${row.map((s) => ` ${stretched(mark(s, side))}`).join('')} `;
  const columns = Array.from({ length: arena.width }, (_, x) => x);
  const lines = [level(columns, 'north')];
  for (let y = 0; y < arena.height; y++) {
    const row = columns.map((x) => y * arena.width + x);
    const west = `${String(y + 1).padStart(2)} ${mark(y * arena.width, 'west')}`;
    lines.push(west + row.map((square) => cell(square) + mark(square, 'east')).join(''), level(row, 'south'));
  }
  const ruler = `   ${columns.map((x) => ` ${centred(columnName(x))}`).join('')}`;
  return { plan: [ruler.padEnd(ruler.length + 1), ...withCorners(lines)], legend };
}

const centred = (symbol: string) => (symbol.length < 3 ? ` ${symbol}`.padEnd(3) : symbol);

function stretched(symbol: string): string {
  if (symbol === '|') return '---';
  return ' #:!'.includes(symbol) ? symbol.repeat(3) : `-${symbol}-`;
}

/** Puts a `+` on each corner that an edge touches. */
function withCorners(lines: string[]): string[] {
  return lines.map((line, y) =>
    [...line]
      .map((mark, x) => {
        if (y % 2 === 1 || x % PITCH !== PITCH - 1) return mark;
        const around = [line[x - 1], line[x + 1], lines[y - 1]?.[x], lines[y + 1]?.[x]];
        return around.join('').trim() === '' ? ' ' : '+';
      })
      .join(''),
  );
}
