import { capitalised } from '../../../kernel/index.ts';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { STANDARD } from './tunings.ts';

const manual = readFileSync(new URL('../../../../docs/slagpit.md', import.meta.url), 'utf8').replace(/ +/g, ' ');

test('the manual’s tables have the frames and cards as they are now tuned', () => {
  const rows = [
    ...Object.values(STANDARD.frames).map(({ name, health, speed, accuracy, perk }) => [
      name,
      health,
      speed,
      accuracy,
      STANDARD.perks[perk].text,
    ]),
    ...Object.values(STANDARD.weapons).map(({ name, dice, heat, ammo = '∞', text }) => [
      capitalised(name),
      `${dice}D`,
      heat,
      ammo,
      text,
    ]),
    ...Object.values(STANDARD.gear).flatMap(({ name, text, copies }) =>
      copies > 0 ? [[capitalised(name), text]] : [],
    ),
  ];
  expect(rows.map((cells) => `| ${cells.join(' | ')} |`).filter((row) => !manual.includes(row))).toEqual([]);
});
