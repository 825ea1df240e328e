import { checkSize, decodeText, InputError, readJson } from '../kernel/index.ts';
import { IMPORT_LIMITS } from './limits.ts';
import { readXml } from './xml.ts';
import type { XmlElement } from './xml.ts';

export type Document = { readonly xml: XmlElement } | { readonly json: unknown };

const SIGNATURES: readonly [RegExp, string][] = [
  [/^.PNG/s, 'a PNG picture'],
  [/^\xff\xd8\xff/, 'a JPEG picture'],
  [/^GIF8/, 'a GIF picture'],
  [/^RIFF....WEBP/s, 'a WebP picture'],
  [/^BM....\0\0/s, 'a BMP picture'],
  [/^....ftyp/s, 'a photo or a video'],
  [/^%PDF/, 'a PDF document'],
  [/^PK..[^a-z]/s, 'a zip archive'],
];

export function notAMap(what: string): InputError {
  return new InputError(`This is ${what}, not a map. Choose a Tiled, Universal VTT or Overrule arena file.`);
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
