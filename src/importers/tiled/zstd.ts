import { decompress } from 'fzstd';
import { bitsAt, matchedBytes, type Tables } from './zstd-sequences.ts';

const MAGIC = 0xfd2fb528;
/** One segment, with its length in four bytes and no checksum. */
const OUR_FLAGS = 0xa0;
const HEADER_BYTES = 9;
const LARGEST_BLOCK = 128 * 1024;
const BYTES_PER_BLOCK = 512;

/**
 * Inflates the first frame, or gives nothing if it holds more than `size` bytes. Throws if it is damaged.
 *
 * The decoder trusts its input: it allocates whatever window a header asks for, and makes every copy that a block asks
 * for, though a few bytes can ask for gigabytes. So the frame is measured first, and given a header of our own.
 */
export function unzstd(packed: Uint8Array, size: number): Uint8Array | undefined {
  if (bitsAt(packed, 0, 32) !== MAGIC) throw new RangeError('not zstd');
  const flags = bitsAt(packed, 32, 8);
  const singleSegment = (flags >> 5) & 1;
  const sizeBytes = flags >> 6 ? 1 << (flags >> 6) : singleSegment;
  const start = 6 - singleSegment + ((1 << (flags & 3)) >> 1) + sizeBytes;
  const tables: Tables = [];
  let [end, length] = [start, 0];
  for (let blocks = 0, last = false; !last; blocks++) {
    if (blocks > 2 + size / BYTES_PER_BLOCK) throw new RangeError('too many blocks');
    const header = bitsAt(packed, end * 8, 24);
    const [type, stated] = [(header >> 1) & 3, header >> 3];
    const repeatsOneByte = type === 1;
    const block = packed.subarray(end + 3, (end += 3 + (repeatsOneByte ? 1 : stated)));
    const inflated = type === 2 ? inflatedSize(block, tables) : stated;
    if ((length += inflated) > size) return undefined;
    if (end > packed.length || inflated > LARGEST_BLOCK) throw new RangeError('not a zstd block');
    last = (header & 1) === 1;
  }

  const frame = new Uint8Array(HEADER_BYTES + end - start);
  frame.set([...packed.subarray(0, 4), OUR_FLAGS]);
  new DataView(frame.buffer).setUint32(5, length, true);
  frame.set(packed.subarray(start, end), HEADER_BYTES);
  return decompress(frame);
}

/** A compressed block is its literals, whose header says how many they are, and then its sequences. */
function inflatedSize(block: Uint8Array, tables: Tables): number {
  const [type, format] = [bitsAt(block, 0, 2), bitsAt(block, 2, 2)];
  const isCoded = type >= 2;
  const [from, bits] = isCoded ? [4, Math.max(10, 6 + 4 * format)] : format % 2 === 0 ? [3, 5] : [4, 8 + 4 * format];
  const literals = bitsAt(block, from, bits);
  const stored = isCoded ? bitsAt(block, from + bits, bits) : type === 1 ? 1 : literals;
  const headerBytes = (from + bits * (isCoded ? 2 : 1)) / 8;
  return literals + matchedBytes(block.subarray(headerBytes + stored), literals, tables);
}
