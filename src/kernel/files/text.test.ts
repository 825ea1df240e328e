import { expect, test } from 'vitest';
import { printable, printableJson, quote } from './text.ts';

test.each([...'\u001B\u009B\u061C\u200E\u200F\u202A\u202E\u2066\u2069\u2028'])(
  'control %# is never shown',
  (control) => {
    const text = `a${control}b`;
    expect(printable(text)).toBe('a b');
    expect(quote(text) + printableJson({ text }, 2)).not.toContain(control);
    expect(JSON.parse(printableJson(text))).toBe(text);
  },
);

test('lines, letters written from right to left, and joined emoji are kept', () => {
  const text = 'שלום\n👩\u200D🚀';
  expect(printable(text)).toBe(text);
});
