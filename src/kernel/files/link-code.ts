// A file as part of a link: deflated, and in URL-safe base64.
import { deflateSync, Inflate, strToU8 } from 'fflate';
import { msg, type Text } from '../text/message.ts';
import { InputError } from './input-error.ts';
import { describeSize, type FileLimits } from './read-json.ts';

/** The longest code that is read. */
export const MAX_CODE = 65_536;

/** So many bytes inflate to about 256 KB at the very most, which is how far a code can get past its limit. */
const BITE = 256;

export function linkCode(text: string): string {
  const binary = Array.from(deflateSync(strToU8(text), { level: 9 }), (byte) => String.fromCharCode(byte)).join('');
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** The file in a code, or an `InputError` that begins with `subject`, such as "The map in this link". */
export function fromLinkCode(
  code: string,
  subject: Text,
  { bytes }: Pick<FileLimits, 'bytes'>,
  longest: number = MAX_CODE,
): Uint8Array {
  const refuse = (fault: Text, cause?: unknown): never => {
    throw new InputError(fault, { cause });
  };
  const damaged = msg('{subject} is damaged or cut short. Ask for the whole link.', { subject });
  if (code.length > longest) refuse(msg('{subject} is longer than {most} characters.', { subject, most: longest }));
  if (code === '') refuse(damaged);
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
    refuse(damaged, cause);
  }
  if (size > bytes)
    refuse(msg('{subject} is too large: the limit is {limit}.', { subject, limit: describeSize(bytes) }));
  return file.subarray(0, size);
}
