import { deflateSync } from 'fflate';
import { expect, test } from 'vitest';
import { MAX_CODE } from '../../../kernel/index.ts';
import { ARENAS } from '../arenas/index.ts';
import { arenaCode, arenaFromCode } from './index.ts';

test.each(Object.values(ARENAS))('$name goes into a short link and back', (arena) => {
  expect(arenaCode(arena)).toMatch(/^[\w-]{1,1500}$/);
  expect(arenaFromCode(arenaCode(arena))).toEqual(arena);
});

test.each([
  ['is cut short', arenaCode(ARENAS['tap-hole']).slice(0, 200), 'damaged or cut short'],
  ['is not base64', '%%%', 'damaged or cut short'],
  ['is too long', 'A'.repeat(MAX_CODE + 1), 'longer than'],
  [
    'inflates past the limit',
    Buffer.from(deflateSync(new Uint8Array(5 * 2 ** 20))).toString('base64url'),
    'limit is 4 MB',
  ],
])('a code that %s is refused', (_, code, message) => {
  expect(() => arenaFromCode(code)).toThrow(message);
});
