import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from './input-error.ts';
import { readJson } from './read-json.ts';

const limits = { bytes: 2048, depth: 4 };
const text = '{\n  "name": "Søren [[[[[[ \\" //",\n  "list": [1, 2]\n}\n';
const value = { name: 'Søren [[[[[[ " //', list: [1, 2] };

test.each([
  ['plain text', text],
  ['a byte-order mark and CRLF', Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`)],
  ['UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['UTF-16 with its high byte first', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
  ['a key that is repeated with the same value', text.replace('{', '{"list": [1, 2],')],
  ['comments and a trailing comma', `// it's "mine [[[[[\n/* [[[[[ */${text.replace('2]', '2,]')}`],
])('reads %s', (_name, file) => {
  expect(readJson(file, limits)).toEqual(value);
});

test.each([
  ['', 'The file is empty.'],
  ['{\n  "a": 1\n  "b": 2\n}', 'Line 3, column 3: this is not valid JSON (comma expected).'],
  ['{"a": [1, 2', 'the file stops before its end'],
  ['[[[[[1]]]]]', 'Line 1, column 5: nested more than 4 levels deep.'],
  ['{"__proto__": {"admin": true}}', '"__proto__" cannot be a key'],
  ['{"\\u005f_proto__": {"admin": true}}', '"__proto__" cannot be a key'],
  [' '.repeat(3072), 'The file is 3 KB, and the limit is 2 KB.'],
  ['{"a": {"b": 1},\n "a": {}}', 'Line 2, column 2: "a" is given twice.'],
  ['{\n “a”: 1}', 'Line 2, column 2: there is a curly quote (U+201C). Type a straight one'],
  ['{"a": "b”\n}', 'Line 1, column 9: there is a curly quote (U+201D).'],
  ['{"a":\u00A01}', 'Line 1, column 6: there is a no-break space (U+00A0).'],
  ['{"a": −1}', 'a long dash'],
  ['{\u200B"a": 1}', 'an invisible character (U+200B)'],
  ['```json\n{}\n```', 'Delete the lines of backticks'],
  ['{"a": NaN}', '"NaN" does not belong here'],
  ["{'a': 1}", 'text goes between double quotes'],
  [Buffer.from('{"a": 1}', 'utf16le'), 'not text in UTF-8'],
  [Buffer.from([0x89, 0x50, 0x4e, 0x47]), 'not text in UTF-8'],
])('refuses bad input %# with its place and cause', (file, message) => {
  expect(() => readJson(file, limits)).toThrow(message);
});

test('any damage gives a value or an input error', () => {
  const damaged = fc.tuple(fc.nat(text.length), fc.nat(5), fc.string({ unit: fc.constantFrom(...'"\\[]{}/*,:a\n') }));
  fc.assert(
    fc.property(damaged, ([at, cut, added]) => {
      try {
        return readJson(text.slice(0, at) + added + text.slice(at + cut), limits) !== undefined;
      } catch (error) {
        return error instanceof InputError;
      }
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test.each([
  [`// A note\r${'['.repeat(20_000)}`, 'Line 2, column 9: nested more than 8 levels deep.'],
  [`["a\n,${'['.repeat(20_000)}"`, 'Line 1, column 2: this is not valid JSON'],
  ['{"__proto__" /* A note */ : {"a": 1}}', '"__proto__" cannot be a key.'],
])('a comment or a broken string hides nothing from the limits %#', (text, message) => {
  expect(() => readJson(text, { bytes: 100_000, depth: 8 })).toThrow(message);
});

test.each([
  ['{},', 'Line 1, column 11: the file has more than 4 lists and objects.'],
  ['0,', 'Line 1, column 22: the file has more than 10 values.'],
])('a long list of %s is read no further than its limit', (item, message) => {
  expect(() => readJson(`[${item.repeat(500)}]`, { ...limits, elements: 4, values: 10 })).toThrow(message);
});
