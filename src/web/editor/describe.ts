import { DIRECTIONS, edgeAt, pieceTitle, weaponTitle, squareName, tileAt } from '../../games/slagpit/arena/index.ts';
import type { Arena, Mode, Square } from '../../games/slagpit/arena/index.ts';
import { GAME_MODES } from '../../games/slagpit/content/modes.ts';
import { findMode } from '../../kernel/index.ts';
import { caption, inWords, t } from '../app/language.ts';

/** All that is on and round a square, in words. */
export function describeSquare(arena: Arena, square: Square): string {
  const weapons = [...arena.mounts, ...arena.automaticWeapons].filter(({ body }) => body === square);
  const parts = [
    inWords(pieceTitle(tileAt(arena, square))),
    ...weapons.map(({ kind, facing }) =>
      t('{weapon} facing {side, select, north {north} east {east} south {south} other {west}}', {
        weapon: weaponTitle(kind),
        side: facing,
      }),
    ),
    arena.mounts.some(({ firing }) => firing === square) && t('firing square'),
    ...arena.lasers.flatMap(({ triggers, field }, index) => [
      triggers.includes(square) && t('trigger of laser {number}', { number: index + 1 }),
      field.includes(square) && t('field of laser {number}', { number: index + 1 }),
    ]),
    ...(arena.marks ?? []).map(({ name, squares }) => squares.includes(square) && t('marked “{name}”', { name })),
    ...DIRECTIONS.map((side) => {
      const edge = edgeAt(arena, square, side);
      return (
        edge &&
        t('{piece} on its {side, select, north {north} east {east} south {south} other {west}} side', {
          piece: pieceTitle(edge),
          side,
        })
      );
    }),
  ];
  return t('{label}: {value}', { label: squareName(arena, square), value: parts.filter(Boolean).join(', ') });
}

export const modeTitle = (mode: Mode): string => caption(findMode(GAME_MODES, mode).title);
