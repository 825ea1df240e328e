import { Gunzip, Unzlib } from 'fflate';
import { Decompress } from 'fzstd';
import { InputError, quote } from '../../kernel/index.ts';

/** Deflate gives at most about a thousand bytes for one, so a bomb is stopped within 4 MB of its stated size. */
const SLICE = 4096;

/** Inflates layer data that should come to `size` bytes. It may give fewer, but never makes room for more. */
export function inflate(packed: Uint8Array, compression: string, size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  let length = 0;
  const take = (chunk: Uint8Array) => {
    if (length + chunk.length > size) throw new InputError('its data holds more cells than its size allows.');
    bytes.set(chunk, length);
    length += chunk.length;
  };
  try {
    if (compression === 'zstd') {
      new Decompress(take).push(withinWindow(packed, size), true);
    } else if (compression === 'zlib' || compression === 'gzip') {
      const stream = compression === 'zlib' ? new Unzlib(take) : new Gunzip(take);
      for (let at = 0; at < packed.length; at += SLICE) {
        stream.push(packed.subarray(at, at + SLICE), at + SLICE >= packed.length);
      }
    } else {
      throw new InputError(`its compression is ${quote(compression)}; only zlib, gzip and zstd are known.`);
    }
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`its ${compression} data is damaged or cut short.`, { cause: error });
  }
  return bytes.subarray(0, length);
}

const ZSTD_MAGIC = 0xfd2fb528;
const SMALLEST_WINDOW = 1024;
const BYTES_PER_BLOCK = 16_384;

/**
 * The first zstd frame, under a header of our own. The decoder allocates whatever window a header asks for, up to
 * 2 GB, and shifts it for each block, so both are held to what `size` bytes can need.
 */
function withinWindow(packed: Uint8Array, size: number): Uint8Array {
  const view = new DataView(packed.buffer, packed.byteOffset, packed.length);
  if (view.getUint32(0, true) !== ZSTD_MAGIC) throw new RangeError('not zstd');
  const flags = view.getUint8(4);
  const singleSegment = (flags >> 5) & 1;
  const sizeBytes = flags >> 6 ? 1 << (flags >> 6) : singleSegment;
  const start = 6 - singleSegment + ((1 << (flags & 3)) >> 1) + sizeBytes;
  let end = start;
  for (let blocks = 0, last = false; !last; blocks++) {
    if (blocks > 16 + size / BYTES_PER_BLOCK) throw new RangeError('too many blocks');
    const header = view.getUint16(end, true) | (view.getUint8(end + 2) << 16);
    const repeatsOneByte = (header & 6) === 2;
    end += 3 + (repeatsOneByte ? 1 : header >> 3);
    last = (header & 1) === 1;
  }
  const windowLog = Math.ceil(Math.log2(Math.max(size + 1, SMALLEST_WINDOW) / SMALLEST_WINDOW));
  const blocks = packed.subarray(start, end);
  const frame = new Uint8Array(6 + blocks.length);
  frame.set([...packed.subarray(0, 4), 0, windowLog << 3]);
  frame.set(blocks, 6);
  return frame;
}
