import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unzstd } from './zstd.ts';

const cells = (count: number, cell: (index: number) => number) =>
  new Uint8Array(Uint32Array.from({ length: count }, (_, index) => cell(index)).buffer);
let state = 1;
const scattered = () => ((state = (state * 75 + 74) % 65_537) % 3 ? state % 5 : 1);

/** Each was packed by libzstd 1.5.4, at level 3. */
const FRAMES = [
  {
    name: 'scattered cells',
    raw: cells(400, scattered),
    packed: Buffer.from(
      'KLUv/WBABV0JAPQDBAAAAAQAAQIDAAEAAQQAAgMCBAMABAICAQMDAAQEAQACBAIAAgMEAgQBAQIBAgMDAQABAQAABAEAAAABAAAAgLmo' +
        'gL0ZAAORIeoGEeAExMKiyrSlNS9E4WL+SXmsgQMnvyHUg3gS35zAi2++Woc9Z4BNmjOvPoRt/Nf0tC7sVOaJ+mVPA9iqbVjMt0g/gS6A' +
        'rHvriGqjuKMQvNxgfTvzhcz9vNku8ILBoZwVt4RMyBmdm/jR+4SAPVo/xQtzR/D+KjGTF7ms5Dncp4W/NZRfzb19phr59RSOVmxNcNJW' +
        'H70lJwqr/0zLCIl8ydPGrEo6K7K3iJUkPbitq3ar/iJ9bvlPDpYt8bFuQ4GGAMrhQXPuNh+0T54w/DK3p8j2U4UxbBpPnDnYeWcK',
      'base64',
    ),
  },
  {
    name: 'long runs in four blocks',
    raw: cells(100_000, (index) => Math.floor(index / 1000) % 7),
    packed: Buffer.from(
      'KLUv/aCAGgYAJAQA6AAAAQIDBAUGAQIDBAUGAQIDBAUGAQIDBAUGAQIDJCDwhf0NAPSF8/5x3ufMu7HBef847zPO+8J5/zjvM873JfMO' +
        'LHDeP877jPO+cN4/zvuM875k3oEFzveP8z7jvC+c94/zPuM88iXzX60PnfeB8/5x3mec94Xz/nH++4zz+2LzvsUCDAQA6AQEBQYBAgME' +
        'BQYBAgMEBQYBAgMEBQYBAgMEBQYBJxAAYPAl8w4scN4/zvuM875w3j/O+4zzvmTegQXO+8d5n3HeF877x3mfcd6XzDuwwHn/OO8zzvvC' +
        'ef847zPO+5J5BxY47x/nfcZ5XzjvH+d9xnlfMu/AAuf947zPOO8L5uoKDAQA8AICAwQFBgECAwQFBgECAwQFBgECAwQFBgECAwQFBiYQ' +
        'AMD8wnn/OO8zzvvCef8473Pm3djgvH+c9xnnfeG8f5z3Ged9ybwDC5z3j/M+47wvnPeP8z7jvC+Zd2CB8/5x3mec94Xz/nHeZ5z3JfMO' +
        'LHDeP877jPO+cN4/zvsM518IhQAAKAABAAAAAxAAmXdgAVv+FQ==',
      'base64',
    ),
  },
];

test.each(FRAMES)('a frame of $name is measured to the byte', ({ raw, packed }) => {
  expect(Buffer.compare(unzstd(packed, raw.length)!, raw)).toBe(0);
  expect(unzstd(packed, raw.length - 1)).toBeUndefined();
});

test.each(FRAMES)('a frame of $name that is cut short is refused', ({ raw, packed }) => {
  const cut = fc.property(fc.nat(packed.length - 1), (length) => {
    expect(() => unzstd(packed.subarray(0, length), raw.length)).toThrow(RangeError);
  });
  fc.assert(cut, { seed: 1 });
});
