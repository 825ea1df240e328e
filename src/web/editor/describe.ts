import { DIRECTIONS, edgeAt, pieceName, squareName, tileAt } from '../../games/slagpit/arena/index.ts';
import type { Arena, Square } from '../../games/slagpit/arena/index.ts';

/** All that is on and round a square, in words. */
export function describeSquare(arena: Arena, square: Square): string {
  const weapons = [...arena.mounts, ...arena.automaticWeapons].filter(({ body }) => body === square);
  const parts = [
    pieceName(tileAt(arena, square)),
    ...weapons.map(({ kind, facing }) => `${kind.replaceAll('-', ' ')} facing ${facing}`),
    arena.mounts.some(({ firing }) => firing === square) && 'firing square',
    ...arena.lasers.flatMap(({ triggers, field }, index) => [
      triggers.includes(square) && `trigger of laser ${index + 1}`,
      field.includes(square) && `field of laser ${index + 1}`,
    ]),
    ...(arena.marks ?? []).map(({ name, squares }) => squares.includes(square) && `marked “${name}”`),
    ...DIRECTIONS.map((side) => {
      const edge = edgeAt(arena, square, side);
      return edge && `${pieceName(edge)} on its ${side} side`;
    }),
  ];
  return `${squareName(arena, square)}: ${parts.filter(Boolean).join(', ')}`;
}
