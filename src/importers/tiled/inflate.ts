import { Gunzip, gzipSync, Unzlib, zlibSync } from 'fflate';
import { ZSTDDecoder } from 'zstddec';
import { InputError, msg, quote } from '../../kernel/index.ts';
import { SLICE } from '../bundle.ts';

const zstd = new ZSTDDecoder();
await zstd.init();

/** Inflates layer data that should come to `size` bytes. It may give fewer, but never makes room for more. */
export function inflate(packed: Uint8Array, compression: string, size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  let length = 0;
  const take = (chunk: Uint8Array) => {
    if (length + chunk.length > size) throw new InputError(msg('its data holds more cells than its size allows.'));
    bytes.set(chunk, length);
    length += chunk.length;
  };
  try {
    if (compression === 'zstd') {
      // The decoder takes a limit of 0 for none, and gives nothing for any fault.
      take(zstd.decode(packed, size || 1));
      if (length === 0 && size > 0)
        throw new InputError(msg('its zstd data is damaged, or holds more cells than its size allows.'));
    } else if (compression === 'zlib' || compression === 'gzip') {
      const stream = compression === 'zlib' ? new Unzlib(take) : new Gunzip(take);
      for (let at = 0; at < packed.length; at += SLICE) {
        stream.push(packed.subarray(at, at + SLICE), at + SLICE >= packed.length);
      }
      checkTrailer(packed, compression, bytes.subarray(0, length));
    } else {
      throw new InputError(
        msg('its compression is {found}; only zlib, gzip and zstd are known.', { found: quote(compression) }),
      );
    }
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(msg('its {format} data is damaged or cut short.', { format: compression }), { cause: error });
  }
  return bytes.subarray(0, length);
}

/** Both formats end with a checksum, which fflate writes but never checks. A gzip file has its length there too. */
function checkTrailer(packed: Uint8Array, compression: 'zlib' | 'gzip', bytes: Uint8Array): void {
  const [pack, trailer] = compression === 'zlib' ? [zlibSync, -4] : [gzipSync, -8];
  const [found, wanted] = [packed, pack(bytes, { level: 0 })].map((data) => data.subarray(trailer).join());
  if (found !== wanted) throw new RangeError('wrong checksum');
}
