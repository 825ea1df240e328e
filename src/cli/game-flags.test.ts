import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { overrule, scratch } from '../../test/cli.ts';
import { richPrize } from '../../test/toy/tithe-rules.ts';
import { titheGame } from '../../test/toy/tithe.ts';
import { option, Registry, withRules, writeRuleSet } from '../kernel/index.ts';

const options = { extra: option.was(1, option.integer('Extra coins', 4, 0, 5)) };
const registry = new Registry({ tithe: async () => withRules(titheGame, [{ ...richPrize, options }]) });

async function extraWith(...flags: string[]): Promise<number> {
  const save = join(scratch(), 'game.json');
  await overrule(['play', 'tithe', '--save', save, ...flags], { registry });
  return JSON.parse(readFileSync(save, 'utf8')).setup.rules['rich-prize'].extra;
}

test('--tuning classic gives the old value to each option that nothing sets', async () => {
  const file = join(scratch(), 'rules.json');
  writeFileSync(file, writeRuleSet({ game: 'tithe', rules: { 'rich-prize': {} } }));
  expect(await extraWith()).toBe(4);
  expect(await extraWith('--tuning', 'Classic')).toBe(1);
  expect(await extraWith('--tuning', 'classic', '--rules', file)).toBe(1);
  expect(await extraWith('--tuning', 'classic', '--set', 'rich-prize.extra=2')).toBe(2);
});

test('an unknown tuning is bad input, and the nearest is named', async () => {
  const { code, stderr } = await overrule(['play', 'tithe', '--tuning', 'clasic'], { registry });
  expect([code, stderr]).toEqual([2, expect.stringContaining('"classic"')]);
});
