import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { overrule, scratch } from '../../../test/cli.ts';

const RULE = {
  format: 'overrule-rule',
  version: 1,
  game: 'brinelock',
  id: 'short-dive',
  title: 'Short dive',
  options: [{ word: 'number-option', name: 'Rounds', value: 2, least: 1, most: 5 }],
  clauses: [{ word: 'set', number: 'lastRound', to: { word: 'option', name: 'Rounds' } }],
};

function fileOf(content: object | string): string {
  const path = join(scratch(), 'rule.json');
  writeFileSync(path, typeof content === 'string' ? content : JSON.stringify(content));
  return path;
}

test('rule check says what a rule does', async () => {
  const { code, json } = await overrule(['rule', 'check', fileOf(`\uFEFF${JSON.stringify(RULE)}\r\n`), '--json']);
  expect([code, json()]).toEqual([0, { id: 'short-dive', game: 'brinelock', text: 'Last round: 2.', problems: [] }]);
});

test.each([
  [{ clauses: [{ word: 'set', number: 'hnad', to: 6 }] }, 'clauses[0].number', /Did you mean "hand"/],
  [{ needs: ['no-such-rule'] }, 'needs', /needs "no-such-rule"/],
])('rule check gives the place and the cause of a problem, and exits with 2', async (change, path, message) => {
  const { code, json } = await overrule(['rule', 'check', fileOf({ ...RULE, ...change }), '--json']);
  expect([code, json().problems]).toEqual([2, [{ path, message: expect.stringMatching(message) }]]);
});

test('a rule’s file is a plug-in, and a game saved with it replays without it', async () => {
  const save = join(scratch(), 'save.json');
  const flags = [
    '--plugin',
    fileOf(RULE),
    '--rules',
    'short-dive',
    '--set',
    'short-dive.rounds=3',
    '--seed',
    '1',
    '--json',
  ];
  const played = (await overrule(['play', 'brinelock', ...flags, '--save', save])).json();
  expect(played).toMatchObject({ rules: ['short-dive'], rounds: 3, winners: [] });
  expect((await overrule(['replay', save, '--json'])).json()).toEqual({ ...played, rerunMatches: true });
});

test('a gallery rule is played where it is named, is no part of "all", and plays the same once exported', async () => {
  const [{ id, game }] = (await overrule('rules --gallery --json')).json();
  const file = join(scratch(), 'exported.json');
  await overrule(['rule', 'export', id, '-o', file]);
  const play = async (...flags: string[]) =>
    (await overrule(['play', game, '--seats', 'random,random', '--seed', '1', '--json', ...flags])).json();
  const named = await play('--rules', id);
  expect(named.rules).toEqual([id]);
  expect(await play('--rules', id, '--plugin', file)).toEqual(named);
  expect((await play()).rules).not.toContain(id);
  expect((await overrule(['play', game, '--rules', `${id}x`])).stderr).toContain(`Did you mean "${id}"?`);
});

test('numbers lists each base number as the flags leave it', async () => {
  const numbers = (await overrule('numbers brinelock --players 5 --rules none --set base.hand=6 --json')).json();
  expect(numbers[0]).toEqual({ name: 'hand', title: 'Cards in a hand', value: 6, min: 2, max: 10 });
  expect(numbers.find(({ name }) => name === 'bell.seats').value).toBe(3);
});

test('rule words says what each blank takes', async () => {
  expect((await overrule('rule words slagpit')).stdout).toContain(
    '  heal\n      heal <who: players> by <amount: number>\n',
  );
});

test('the manual’s example reads as the manual says', async () => {
  const [, file, text] = /```json\n([^]*?)```\n\nThis reads "(.*?)"/.exec(readFileSync('docs/workshop.md', 'utf8'))!;
  expect((await overrule(['rule', 'check', fileOf(file), '--json'])).json().text).toBe(text);
});
