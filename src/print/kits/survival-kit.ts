import { suitColour } from '../../art/brinelock/index.ts';
import { msg } from '../../kernel/index.ts';
import type { Booklet } from '../layout/booklet.ts';
import { addSheets, copies } from '../layout/sheets.ts';
import type { PrintRequest } from '../request.ts';
import { cardGroup, SEA_LOOK } from './card.ts';
import { piecesOf } from './part.ts';
import { playerAid } from './player-aid.ts';
import { token, tokenGroup } from './round-pieces.ts';

const SEATS = 5;
const MARKERS_EACH = 4;

export function survivalKit(booklet: Booklet, request: PrintRequest): void {
  const { groups, cards } = piecesOf('brinelock', request);
  const markers = Array.from({ length: Math.max(SEATS, request.names.length) }, (_, seat) =>
    copies(
      MARKERS_EACH,
      token({ colour: suitColour(seat), glyph: String(seat + 1), label: request.names[seat] ?? msg('Seat') }),
    ),
  );
  addSheets(booklet, [...groups, tokenGroup(msg('Seat markers'), markers.flat()), cardGroup(SEA_LOOK, cards)]);
  if (request.rules.length > 0) playerAid(booklet, request);
}
