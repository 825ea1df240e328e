import { checkSize, decodeText, InputError, msg, readJson, type Text } from '../kernel/index.ts';
import { IMPORT_LIMITS } from './limits.ts';
import { readXml } from './xml.ts';
import type { XmlElement } from './xml.ts';

export type Document = { readonly xml: XmlElement } | { readonly json: unknown };

const picture = (format: string): Text => msg('a {format} picture', { format });

const SIGNATURES: readonly [RegExp, Text][] = [
  [/^.PNG/s, picture('PNG')],
  [/^\xff\xd8\xff/, picture('JPEG')],
  [/^GIF8/, picture('GIF')],
  [/^RIFF....WEBP/s, picture('WebP')],
  [/^BM....\0\0/s, picture('BMP')],
  [/^....ftyp/s, msg('a photo or a video')],
  [/^%PDF/, msg('a PDF document')],
  [/^PK..[^a-z]/s, msg('a zip archive')],
];

export function notAMap(kind: Text): InputError {
  return new InputError(
    msg('This is {kind}, not a map. Choose a Tiled, Universal VTT or Overrule arena file.', { kind }),
  );
}

/** Parses a file as XML or JSON. Its content decides which, since people rename files. */
export function readDocument(bytes: Uint8Array): Document {
  const head = String.fromCharCode(...bytes.subarray(0, 12));
  const [, what] = SIGNATURES.find(([signature]) => signature.test(head)) ?? [];
  if (what) throw notAMap(what);
  checkSize(bytes.length, IMPORT_LIMITS);
  const limits = { ...IMPORT_LIMITS, bytes: IMPORT_LIMITS.textBytes };
  const text = decodeText(bytes);
  if (!/^\s*</.test(text)) return { json: readJson(withoutPicture(text), limits) };
  checkSize(bytes.length, limits);
  return { xml: readXml(text) };
}

/** A Universal VTT file is nearly all picture, in one string of base64 that need never be parsed. */
function withoutPicture(text: string): string {
  const key = /"image"\s*:\s*"(?=[^"]{4096})/.exec(text);
  if (!key) return text;
  const start = key.index + key[0].length;
  const end = text.indexOf('"', start);
  return text.slice(0, start) + (end < 0 ? '' : text.slice(end));
}
