/* Reads the lengths in a zstd block's sequences, as RFC 8878 lays them out, without copying a byte. */

/** One state of a finite state entropy table: its code, and how the next state is read. */
interface State {
  readonly code: number;
  readonly bits: number;
  readonly base: number;
}

/** The tables of literal lengths, offsets and match lengths. A block may use those of the one before. */
export type Tables = (readonly State[])[];

const times = (count: number, value: number) => Array<number>(count).fill(value);
const upTo16 = (from: number) => Array.from({ length: 17 - from }, (_, index) => from + index);
const highBit = (value: number) => 31 - Math.clz32(value);

/** Each code stands for the lengths after those of the code before, and its extra bits pick one. */
function lengthCodes(least: number, extraBits: readonly number[]): { base: number; bits: number }[] {
  let next = least;
  return extraBits.map((bits) => ({ bits, base: (next += 2 ** bits) - 2 ** bits }));
}

const LITERAL_CODES = lengthCodes(0, [...times(16, 0), 1, 1, 1, 1, 2, 2, 3, 3, 4, ...upTo16(6)]);
const MATCH_CODES = lengthCodes(3, [...times(32, 0), 1, 1, 1, 1, 2, 2, 3, 3, 4, 4, 5, ...upTo16(7)]);

/** In the order of `Tables`. A share of −1 is a code that is rarer than one state. */
const KINDS = [
  { mostBits: 9, shares: [4, 3, ...times(11, 2), 1, 1, 1, ...times(9, 2), 3, 2, ...times(5, 1), ...times(4, -1)] },
  { mostBits: 8, shares: [...times(6, 1), 2, 2, 2, ...times(15, 1), ...times(5, -1)] },
  { mostBits: 9, shares: [1, 4, 3, ...times(6, 2), ...times(37, 1), ...times(7, -1)] },
].map(({ mostBits, shares }) => ({ mostBits, usual: tableOf(shares) }));

/** Throws `RangeError` for what is not there. */
function need<Value>(value: Value | undefined): Value {
  if (value === undefined) throw new RangeError('not a zstd block');
  return value;
}

/** A little-endian number of `count` bits. */
export function bitsAt(bytes: Uint8Array, start: number, count: number): number {
  let value = 0;
  for (let bit = start + count - 1; bit >= start; bit--) value = value * 2 + ((need(bytes[bit >> 3]) >> (bit & 7)) & 1);
  return value;
}

function tableOf(shares: readonly number[]): State[] {
  const size = shares.reduce((sum, share) => sum + Math.abs(share), 0);
  const codes = times(size, 0);
  let end = size;
  let at = 0;
  for (const [code, share] of shares.entries()) if (share < 0) codes[--end] = code;
  for (const [code, share] of shares.entries()) {
    for (let placed = 0; placed < share; placed++) {
      codes[at] = code;
      do at = (at + (size >> 1) + (size >> 3) + 3) % size;
      while (at >= end);
    }
  }
  const ranks = shares.map(Math.abs);
  return codes.map((code) => {
    const rank = need(ranks[code]);
    const bits = highBit(size) - highBit(rank);
    ranks[code] = rank + 1;
    return { code, bits, base: (rank << bits) - size };
  });
}

/** `read` gives the next bits of a table's description. */
function readShares(read: (count: number) => number, mostBits: number): number[] {
  const bits = read(4) + 5;
  if (bits > mostBits) throw new RangeError('table too large');
  const shares: number[] = [];
  const add = (...more: number[]) => {
    if (shares.push(...more) > MATCH_CODES.length) throw new RangeError('too many codes');
  };
  for (let left = 2 ** bits; left > 0;) {
    const width = highBit(left + 1);
    const spare = 2 ** (width + 1) - 2 - left;
    const low = read(width);
    const share = (low >= spare && read(1) ? low + 2 ** width - spare : low) - 1;
    add(share);
    left -= Math.abs(share);
    for (let zeros = share === 0 ? 3 : 0; zeros === 3;) add(...times((zeros = read(2)), 0));
  }
  return shares;
}

/** How many bytes a block's sequences section adds to its `literals`. It brings `tables` up to date. */
export function matchedBytes(section: Uint8Array, literals: number, tables: Tables): number {
  let at = 0;
  const read = (count: number) => bitsAt(section, (at += count) - count, count);
  const first = read(8);
  const count = first < 128 ? first : first < 255 ? (first - 128) * 256 + read(8) : read(16) + 0x7f00;
  if (count === 0) return 0;
  const modes = read(8);
  for (const [index, { mostBits, usual }] of KINDS.entries()) {
    const mode = (modes >> (6 - 2 * index)) & 3;
    if (mode === 0) tables[index] = usual;
    if (mode === 1) tables[index] = [{ code: read(8), bits: 0, base: 0 }];
    if (mode === 2) tables[index] = tableOf(readShares(read, mostBits));
    at = Math.ceil(at / 8) * 8;
  }
  return sumOfMatches(section.subarray(at / 8), count, literals, tables);
}

function sumOfMatches(stream: Uint8Array, count: number, literals: number, tables: Tables): number {
  // The stream is read backwards, from the highest bit that is set in its last byte.
  let at = (stream.length - 1) * 8 + highBit(need(stream.at(-1)));
  const read = (bits: number) => bitsAt(stream, (at -= bits), bits);
  const start = (table: readonly State[] = []) => need(table[read(highBit(table.length))]);
  const after = ({ base, bits }: State, table: readonly State[] = []) => need(table[base + read(bits)]);
  const length = ({ base, bits }: { base: number; bits: number }) => base + read(bits);
  let [literal, offset, match] = [start(tables[0]), start(tables[1]), start(tables[2])];
  let [matched, unused] = [0, literals];
  for (let left = count; left > 0; left--) {
    at -= offset.code;
    matched += length(need(MATCH_CODES[match.code]));
    unused -= length(need(LITERAL_CODES[literal.code]));
    if (left === 1) break;
    literal = after(literal, tables[0]);
    match = after(match, tables[2]);
    offset = after(offset, tables[1]);
  }
  if (at !== 0 || unused < 0) throw new RangeError('the sequences do not fit their block');
  return matched;
}
