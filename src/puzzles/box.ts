import { pick, shuffled, type Chance } from './chance.ts';

/** The rows of letters and symbols in a puzzle’s box. */
export const ROWS = 12;
/** The columns of that box. */
export const COLUMNS = 16;

/** A place in the box, counted from 1. */
export interface Cell {
  row: number;
  column: number;
}

const SYMBOLS = '#%&*+=?/<>[]{}()^~:;-';

/** `offset` counts from 0 along the rows, laid end to end. */
export function cellAt(offset: number): Cell {
  return { row: Math.floor(offset / COLUMNS) + 1, column: (offset % COLUMNS) + 1 };
}

export function offsetOf({ row, column }: Cell): number {
  return (row - 1) * COLUMNS + column - 1;
}

export function toRows(text: string): string[] {
  return Array.from({ length: ROWS }, (_, row) => text.slice(row * COLUMNS, (row + 1) * COLUMNS));
}

export function symbol(chance: Chance): string {
  return pick(chance, SYMBOLS);
}

/**
 * Exactly `length` characters: the pieces in random order among symbols. No two pieces touch, so they cannot spell
 * anything together. Pieces for which there is no room are left out.
 */
export function scatter(chance: Chance, pieces: readonly string[], length: number): string {
  const parts: string[] = [];
  let room = length + 1;
  for (const piece of pieces) {
    if (piece.length >= room) continue;
    parts.push(piece + symbol(chance));
    room -= piece.length + 1;
  }
  for (; room > 0; room--) parts.push(symbol(chance));
  return shuffled(chance, parts).join('').slice(0, length);
}
