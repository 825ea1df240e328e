import { InputError, msg, quote, type Text } from '../kernel/index.ts';
import { arenaPieces } from './kits/arena-kit.tsx';
import { hackDeck } from './kits/hack-deck.ts';
import { map } from './kits/map.tsx';
import { playerAid } from './kits/player-aid.ts';
import { survivalPieces } from './kits/survival-kit.ts';
import { Booklet, type Printed } from './layout/booklet.ts';
import { addSheets, type Group } from './layout/sheets.ts';
import { KIT_INFO, PRINT_LIMITS } from './request.ts';
import type { BookRequest, KitName, PrintRequest } from './request.ts';
import { printBook } from './rulebook/index.ts';
import { piecesOfBook } from './rulebook/pieces.ts';

export type { Printed };

/** The aid comes last, so that every sheet of pieces begins on a front. */
function addKit(booklet: Booklet, request: PrintRequest, pieces: readonly Group[], hasAid = request.isForTable): void {
  const own = request.isForTable ? request.rules.filter(({ info }) => info.data) : [];
  addSheets(booklet, [...pieces, ...piecesOfBook(booklet.pen, own)]);
  if (hasAid && request.rules.length > 0) playerAid(booklet, request);
}

const MAKERS: Readonly<Record<KitName, (booklet: Booklet, request: PrintRequest) => void>> = {
  'survival-kit': (booklet, request) => addKit(booklet, request, survivalPieces(booklet, request), true),
  'hack-deck': hackDeck,
  'arena-kit': (booklet, request) => addKit(booklet, request, arenaPieces(request)),
  'player-aid': (booklet, request) => (request.isForTable ? addKit(booklet, request, []) : playerAid(booklet, request)),
  map,
};

/** Makes a kit as a vector PDF, in Node or in a browser. Throws `InputError`. */
export async function printKit(request: PrintRequest | BookRequest): Promise<Printed> {
  if (request.kit === 'rulebook') return printBook(request);
  const booklet = new Booklet(KIT_INFO[request.kit].title, request);
  const fault = faultIn(request);
  if (fault) throw new InputError(booklet.pen.word(fault));
  MAKERS[request.kit](booklet, request);
  return booklet.finish();
}

function faultIn({ square, backOffset, code, ...request }: PrintRequest): Text | undefined {
  // A table has limits of its own.
  const names = request.isForTable ? [] : request.names;
  const { square: side, backOffset: reach, names: most, nameLength, codeLength } = PRINT_LIMITS;
  const long = names.find((name) => [...name].length > nameLength);
  const faults = [
    !(square >= side.min && square <= side.max) &&
      msg('A square must be from {min} to {max} mm, not {square, number}.', { min: side.min, max: side.max, square }),
    !(Math.abs(backOffset.x) <= reach && Math.abs(backOffset.y) <= reach) &&
      msg('The backs can move by {reach} mm at most.', { reach }),
    names.length > most &&
      msg('There is room for {most, plural, one {# name} other {# names}}, not {count}.', {
        most,
        count: names.length,
      }),
    long !== undefined &&
      msg('The name {name} is longer than {most, plural, one {# character} other {# characters}}.', {
        name: quote(long),
        most: nameLength,
      }),
    (code.trim() === '' || code.length > codeLength) &&
      msg('A deck’s code has 1 to {most, plural, one {# character} other {# characters}}, unlike {code}.', {
        most: codeLength,
        code: quote(code),
      }),
  ];
  return faults.find((each) => each !== false);
}
