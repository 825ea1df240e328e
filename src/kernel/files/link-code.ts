// A file as part of a link: deflated, and in URL-safe base64.
import { deflateSync, Inflate, strToU8 } from 'fflate';
import { InputError } from './input-error.ts';
import { describeSize, type FileLimits } from './read-json.ts';

/** The longest code that is read. */
export const MAX_CODE = 65_536;

/** So many bytes inflate to about 256 KB at the very most, which is how far a code can get past its limit. */
const BITE = 256;

const DAMAGED = 'damaged or cut short. Ask for the whole link.';

export function linkCode(text: string): string {
  const binary = Array.from(deflateSync(strToU8(text), { level: 9 }), (byte) => String.fromCharCode(byte)).join('');
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** The file in a code, or an `InputError` that calls it `what`. */
export function fromLinkCode(
  code: string,
  what: string,
  { bytes }: Pick<FileLimits, 'bytes'>,
  longest: number = MAX_CODE,
): Uint8Array {
  const refuse = (fault: string, cause?: unknown): never => {
    throw new InputError(`The ${what} in this link is ${fault}`, { cause });
  };
  if (code.length > longest) refuse(`longer than ${longest} characters.`);
  if (code === '') refuse(DAMAGED);
  const file = new Uint8Array(bytes);
  let size = 0;
  const inflater = new Inflate((chunk) => {
    if (size + chunk.length <= bytes) file.set(chunk, size);
    size += chunk.length;
  });
  try {
    const packed = Uint8Array.from(atob(code.replaceAll('-', '+').replaceAll('_', '/')), (mark) => mark.charCodeAt(0));
    for (let at = 0; at < packed.length && size <= bytes; at += BITE) {
      inflater.push(packed.subarray(at, at + BITE), at + BITE >= packed.length);
    }
  } catch (cause) {
    refuse(DAMAGED, cause);
  }
  return size > bytes ? refuse(`too large: the limit is ${describeSize(bytes)}.`) : file.subarray(0, size);
}
