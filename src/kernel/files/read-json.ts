import { printParseErrorCode, visit, type JSONVisitor, type ParseError } from 'jsonc-parser';
import { equal } from '../data/json.ts';
import { InputError } from './input-error.ts';
import { decodeText, lookAlike, quote } from './text.ts';

export interface FileLimits {
  readonly bytes: number;
  /** How many lists and objects may lie inside one another. */
  readonly depth: number;
  /** Lists and objects. An empty one takes two bytes in a file and sixty in memory, so a large format limits them. */
  readonly elements?: number;
  /** Values of every kind, those included. */
  readonly values?: number;
}

export function describeSize(bytes: number): string {
  const [size, unit] = bytes >= 2 ** 20 ? [bytes / 2 ** 20, 'MB'] : [bytes / 2 ** 10, 'KB'];
  return `${Math.ceil(size * 10) / 10} ${unit}`;
}

/** Refuses a file by its size, which a host can do before it reads any of it. */
export function checkSize(bytes: number, limits: Pick<FileLimits, 'bytes'>): void {
  if (bytes <= limits.bytes) return;
  throw new InputError(`The file is ${describeSize(bytes)}, and the limit is ${describeSize(limits.bytes)}.`);
}

/** Reads JSON, and stops at the first limit that it passes. Comments and trailing commas, which people add, are allowed. */
export function readJson(file: string | Uint8Array, limits: FileLimits): unknown {
  checkSize(file.length, limits);
  // A caller that decoded the file itself may have left its byte-order mark in.
  const text = typeof file === 'string' ? file.replace(/^\uFEFF/, '') : decodeText(file);
  if (text.trim() === '') throw new InputError('The file is empty.');
  const refuse = (offset: number, cause: string): never => {
    throw new InputError(`${placeOf(text, offset)}: ${cause}`);
  };
  const root: unknown[] = [];
  const onError: JSONVisitor['onError'] = (error, offset, length) =>
    refuse(...faultOf(text, { error, offset, length }));
  visit(text, { ...builder(root, limits, refuse), onError }, { allowTrailingComma: true });
  return root[0];
}

/** A list or an object that is being filled, with the key that its next value is for. */
interface Open {
  readonly value: unknown[] | Record<string, unknown>;
  key: string;
  keyOffset: number;
}

/** Builds the value that a parser reports, and puts it in `root`. */
function builder(root: unknown[], limits: FileLimits, refuse: (offset: number, cause: string) => never): JSONVisitor {
  const { depth, elements = Infinity, values = Infinity } = limits;
  const outer: Open[] = [];
  const used = { elements: 0, values: 0 };
  let open: Open = { value: root, key: '', keyOffset: 0 };
  const begin = (value: Open['value'], offset: number): void => {
    if (outer.push(open) > depth) refuse(offset, `nested more than ${depth} levels deep.`);
    if (++used.elements > elements) refuse(offset, `the file has more than ${elements} lists and objects.`);
    open = { value, key: '', keyOffset: 0 };
  };
  const add = (value: unknown, offset: number): void => {
    const { value: parent, key, keyOffset } = open;
    if (++used.values > values) refuse(offset, `the file has more than ${values} values.`);
    if (Array.isArray(parent)) parent.push(value);
    else if (!Object.hasOwn(parent, key)) parent[key] = value;
    else if (!equal(parent[key], value)) refuse(keyOffset, `${quote(key)} is given twice. Keep one of them.`);
  };
  const end = (offset: number): void => {
    const { value } = open;
    open = outer.pop() ?? open;
    add(value, offset);
  };
  return {
    onObjectBegin: (offset) => begin({}, offset),
    onArrayBegin: (offset) => begin([], offset),
    onObjectProperty(key, offset) {
      if (key === '__proto__') refuse(offset, '"__proto__" cannot be a key.');
      open.key = key;
      open.keyOffset = offset;
    },
    onLiteralValue: add,
    onObjectEnd: end,
    onArrayEnd: end,
  };
}

/** How far into a faulty token to look for a character that explains it. */
const LOOK_AHEAD = 200;

function faultOf(text: string, { error, offset, length }: ParseError): [offset: number, cause: string] {
  const code = printParseErrorCode(error);
  const token = text.slice(offset, offset + Math.min(length, LOOK_AHEAD));
  // Inside a string any character is at home, but for a curly quote that was meant to end it.
  const inString = token.startsWith('"');
  const suspects = inString ? (code === 'UnexpectedEndOfString' ? /[“”]/ : /[\0\t]/) : /[^ -~]/;
  const at = token.search(suspects);
  const named = lookAlike(token.charAt(at));
  if (named) return [offset + at, named];
  if (token.startsWith("'")) return [offset, 'this is not valid JSON (text goes between double quotes).'];
  if (token.startsWith('```')) return [offset, 'this is not valid JSON. Delete the lines of backticks round it.'];
  const isCut = offset + length >= text.trimEnd().length && code !== 'EndOfFileExpected' && offset > 0;
  const fault =
    code === 'InvalidSymbol' ? `${quote(token)} does not belong here` : code.replace(/\B[A-Z]/g, ' $&').toLowerCase();
  const cause = isCut ? 'the file stops before its end' : fault;
  return [offset, `this is not valid JSON (${cause}).`];
}

function placeOf(text: string, offset: number): string {
  const lineEnd = /\r\n?|\n/g;
  let [line, start] = [1, 0];
  for (; lineEnd.test(text) && lineEnd.lastIndex <= offset; line++) start = lineEnd.lastIndex;
  return `Line ${line}, column ${offset - start + 1}`;
}
