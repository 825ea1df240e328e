import { expect, test } from 'vitest';
import { english } from '../../../kernel/index.ts';
import { pieceTitle } from './piece-title.ts';
import { ALL_EDGES, ALL_TILES, pieceName } from './pieces.ts';

test('in English, a player reads every piece by the name that files give it', () => {
  const pieces = [...ALL_TILES, ...ALL_EDGES];
  expect(pieces.map((piece) => english(pieceTitle(piece)))).toEqual(pieces.map(pieceName));
});
