import { suitColour } from '../../art/brinelock/index.ts';
import { msg } from '../../kernel/index.ts';
import { copies, type Group } from '../layout/sheets.ts';
import type { PrintRequest } from '../request.ts';
import { cardGroup, SEA_LOOK } from './card.ts';
import { piecesOf } from './part.ts';
import { token, tokenGroup } from './round-pieces.ts';

const SEATS = 5;
const MARKERS_EACH = 4;

export function survivalPieces(request: PrintRequest): Group[] {
  const { groups, cards } = piecesOf('brinelock', request);
  const markers = Array.from({ length: Math.max(SEATS, request.names.length) }, (_, seat) =>
    copies(
      MARKERS_EACH,
      token({ colour: suitColour(seat), glyph: String(seat + 1), label: request.names[seat] ?? msg('Seat') }),
    ),
  );
  return [...groups, tokenGroup(msg('Seat markers'), markers.flat()), cardGroup(SEA_LOOK, cards)];
}
