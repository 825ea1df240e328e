import { printParseErrorCode, visit, type JSONVisitor, type ParseError } from 'jsonc-parser';
import { equal } from '../data/json.ts';
import { msg, type Message, type Text } from '../text/message.ts';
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

export function describeSize(bytes: number): Message {
  const inUnitsOf = (unit: number): number => Math.ceil((bytes / unit) * 10) / 10;
  return bytes >= 2 ** 20
    ? msg('{size, number, ::group-off} MB', { size: inUnitsOf(2 ** 20) })
    : msg('{size, number, ::group-off} KB', { size: inUnitsOf(2 ** 10) });
}

/** A fault at a place in a text file. */
export function faultAt(line: number, column: number, cause: Text): InputError {
  return new InputError(msg('Line {line}, column {column}: {cause}', { line, column, cause }));
}

export function tooDeep(most: number): Message {
  return msg('nested more than {most, plural, one {# level} other {# levels}} deep.', { most });
}

export function givenTwice(name: string): Message {
  return msg('{name} is given twice. Keep one of them.', { name: quote(name) });
}

/** Refuses a file by its size, which a host can do before it reads any of it. */
export function checkSize(bytes: number, limits: Pick<FileLimits, 'bytes'>): void {
  if (bytes <= limits.bytes) return;
  throw new InputError(
    msg('The file is {size}, and the limit is {limit}.', {
      size: describeSize(bytes),
      limit: describeSize(limits.bytes),
    }),
  );
}

/** Reads JSON, and stops at the first limit that it passes. Comments and trailing commas, which people add, are allowed. */
export function readJson(file: string | Uint8Array, limits: FileLimits): unknown {
  checkSize(file.length, limits);
  // A caller that decoded the file itself may have left its byte-order mark in.
  const text = typeof file === 'string' ? file.replace(/^\uFEFF/, '') : decodeText(file);
  if (text.trim() === '') throw new InputError(msg('The file is empty.'));
  const refuse = (offset: number, cause: Text): never => {
    throw faultAt(...placeOf(text, offset), cause);
  };
  const root: unknown[] = [];
  const onError: JSONVisitor['onError'] = (error, offset, length) =>
    refuse(...faultOf(text, { error, offset, length }));
  visit(text, { onError, ...builder(root, limits, refuse) }, { allowTrailingComma: true });
  return root[0];
}

/** A list or an object that is being filled, with the key that its next value is for. */
interface Open {
  readonly value: unknown[] | Record<string, unknown>;
  key: string;
  keyOffset: number;
}

/** Builds the value that a parser reports, and puts it in `root`. */
function builder(root: unknown[], limits: FileLimits, refuse: (offset: number, cause: Text) => never): JSONVisitor {
  const { depth, elements = Infinity, values = Infinity } = limits;
  const outer: Open[] = [];
  const used = { elements: 0, values: 0 };
  let open: Open = { value: root, key: '', keyOffset: 0 };
  const begin = (value: Open['value'], offset: number): void => {
    if (outer.push(open) > depth) refuse(offset, tooDeep(depth));
    if (++used.elements > elements)
      refuse(offset, msg('the file has more than {most} lists and objects.', { most: elements }));
    open = { value, key: '', keyOffset: 0 };
  };
  const add = (value: unknown, offset: number): void => {
    const { value: parent, key, keyOffset } = open;
    if (++used.values > values) refuse(offset, msg('the file has more than {most} values.', { most: values }));
    if (Array.isArray(parent)) parent.push(value);
    else if (!Object.hasOwn(parent, key)) parent[key] = value;
    else if (!equal(parent[key], value)) refuse(keyOffset, givenTwice(key));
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
      if (key === '__proto__') refuse(offset, msg('{name} cannot be a key.', { name: quote(key) }));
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

function faultOf(text: string, { error, offset, length }: ParseError): [offset: number, cause: Text] {
  const code = printParseErrorCode(error);
  const token = text.slice(offset, offset + Math.min(length, LOOK_AHEAD));
  // Inside a string any character is at home, but for a curly quote that was meant to end it.
  const inString = token.startsWith('"');
  const suspects = inString ? (code === 'UnexpectedEndOfString' ? /[“”]/ : /[\0\t]/) : /[^ -~]/;
  const at = token.search(suspects);
  const named = lookAlike(token.charAt(at));
  if (named) return [offset + at, named];
  if (token.startsWith("'")) return [offset, msg('this is not valid JSON (text goes between double quotes).')];
  if (token.startsWith('```')) return [offset, msg('this is not valid JSON. Delete the lines of backticks round it.')];
  const isCut = offset + length >= text.trimEnd().length && code !== 'EndOfFileExpected' && offset > 0;
  const fault =
    code === 'InvalidSymbol'
      ? msg('{text} does not belong here', { text: quote(token) })
      : code.replace(/\B[A-Z]/g, ' $&').toLowerCase();
  const cause = isCut ? msg('the file stops before its end') : fault;
  return [offset, msg('this is not valid JSON ({cause}).', { cause })];
}

function placeOf(text: string, offset: number): [line: number, column: number] {
  const lineEnd = /\r\n?|\n/g;
  let [line, start] = [1, 0];
  for (; lineEnd.test(text) && lineEnd.lastIndex <= offset; line++) start = lineEnd.lastIndex;
  return [line, offset - start + 1];
}
