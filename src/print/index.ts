import { InputError, quote } from '../kernel/index.ts';
import { arenaKit } from './kits/arena-kit.tsx';
import { hackDeck } from './kits/hack-deck.ts';
import { map } from './kits/map.tsx';
import { playerAid } from './kits/player-aid.ts';
import { survivalKit } from './kits/survival-kit.ts';
import { Booklet } from './layout/booklet.ts';
import { KIT_INFO, PRINT_LIMITS } from './request.ts';
import type { KitName, PrintRequest } from './request.ts';

export interface Printed {
  readonly pdf: Uint8Array<ArrayBuffer>;
  readonly pages: number;
  readonly warnings: readonly string[];
}

const MAKERS: Readonly<Record<KitName, (booklet: Booklet, request: PrintRequest) => void>> = {
  'survival-kit': survivalKit,
  'hack-deck': hackDeck,
  'arena-kit': arenaKit,
  'player-aid': playerAid,
  map,
};

/** Makes a kit as a vector PDF, in Node or in a browser. Throws `InputError`. */
export async function printKit(request: PrintRequest): Promise<Printed> {
  checkLimits(request);
  const booklet = new Booklet(KIT_INFO[request.kit].title, request);
  MAKERS[request.kit](booklet, request);
  const missing = booklet.unprintable.join('');
  const warning = `The fonts lack ${quote(missing)}, so each is printed as "?". They cover Latin, Vietnamese and Cyrillic letters.`;
  return { pdf: await booklet.finish(), pages: booklet.pages, warnings: missing ? [warning] : [] };
}

function checkLimits({ square, backOffset, names, code }: PrintRequest): void {
  const { square: side, backOffset: reach, names: most, nameLength, codeLength } = PRINT_LIMITS;
  const long = names.find((name) => [...name].length > nameLength);
  const faults = [
    !(square >= side.min && square <= side.max) &&
      `A square must be from ${side.min} to ${side.max} mm, not ${square}.`,
    !(Math.abs(backOffset.x) <= reach && Math.abs(backOffset.y) <= reach) &&
      `The backs can move by ${reach} mm at most.`,
    names.length > most && `There is room for ${most} names, not ${names.length}.`,
    long !== undefined && `The name ${quote(long)} is longer than ${nameLength} characters.`,
    (code.trim() === '' || code.length > codeLength) &&
      `A deck's code has 1 to ${codeLength} characters, unlike ${quote(code)}.`,
  ];
  const fault = faults.find((each) => each !== false);
  if (fault) throw new InputError(fault);
}
