import { expect, test } from 'vitest';
import { csv } from './csv.ts';

test('text that a spreadsheet would run is made plain, and numbers stay numbers', () => {
  expect(
    csv([
      ['=1+1', ' @SUM(A1)', '-x', -1.5],
      ['a,"b"\n', 'plain', true],
    ]),
  ).toBe(`\uFEFF'=1+1,' @SUM(A1),'-x,-1.5\r\n"a,""b""\n",plain,true\r\n`);
});

test('so is text that begins with a full-width sign or a control character, and an open end is an empty cell', () => {
  expect(csv([['＝1+1', '\0=1', Infinity]])).toBe(`\uFEFF'＝1+1,' =1,\r\n`);
});
