import { DIRECTIONS, edgeAt, pieceName, squareName, tileAt } from '../../games/slagpit/arena/index.ts';
import type { Arena, Square } from '../../games/slagpit/arena/index.ts';
import { t } from '../app/language.ts';

/** All that is on and round a square, in words. */
export function describeSquare(arena: Arena, square: Square): string {
  const weapons = [...arena.mounts, ...arena.automaticWeapons].filter(({ body }) => body === square);
  const parts = [
    pieceName(tileAt(arena, square)),
    ...weapons.map(({ kind, facing }) =>
      t('{replaceAll} facing {facing}', { replaceAll: kind.replaceAll('-', ' '), facing }),
    ),
    arena.mounts.some(({ firing }) => firing === square) && t('firing square'),
    ...arena.lasers.flatMap(({ triggers, field }, index) => [
      triggers.includes(square) && t('trigger of laser {index}', { index: index + 1 }),
      field.includes(square) && t('field of laser {index}', { index: index + 1 }),
    ]),
    ...(arena.marks ?? []).map(({ name, squares }) => squares.includes(square) && t('marked “{name}”', { name })),
    ...DIRECTIONS.map((side) => {
      const edge = edgeAt(arena, square, side);
      return edge && t('{pieceName} on its {side} side', { pieceName: pieceName(edge), side });
    }),
  ];
  return `${squareName(arena, square)}: ${parts.filter(Boolean).join(', ')}`;
}
