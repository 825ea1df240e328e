import { suitColour } from '../../art/brinelock/index.ts';
import { msg } from '../../kernel/index.ts';
import type { Booklet } from '../layout/booklet.ts';
import { copies, countSheets, type Group } from '../layout/sheets.ts';
import type { PrintRequest } from '../request.ts';
import { cardGroup, SEA_LOOK } from './card.ts';
import { piecesOf } from './part.ts';
import { token, tokenGroup } from './round-pieces.ts';

const SEATS = 5;
const MARKERS_EACH = 4;

export function survivalPieces(booklet: Booklet, request: PrintRequest): Group[] {
  const { groups, cards } = piecesOf('brinelock', request);
  const markers = Array.from({ length: Math.max(SEATS, request.names.length) }, (_, seat) =>
    copies(
      MARKERS_EACH,
      token({ colour: suitColour(seat), glyph: String(seat + 1), label: request.names[seat] ?? msg('Seat') }),
    ),
  );
  const tokens = [...groups, tokenGroup(msg('Seat markers'), markers.flat())];
  const deck = cardGroup(SEA_LOOK, cards);
  // Each token says what it is, so their headings go where that saves a sheet.
  const runOn = [
    tokenGroup(
      msg('Tokens'),
      tokens.flatMap(({ pieces }) => pieces),
    ),
    deck,
  ];
  return countSheets(booklet, runOn) < countSheets(booklet, [...tokens, deck]) ? runOn : [...tokens, deck];
}
