import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { describe, expect, test } from 'vitest';
import { overrule, scratch } from '../../../test/cli.ts';
import { toyRegistry as registry } from '../../../test/toy/start.ts';
import { arenaTable } from '../../companion/arena/testing.ts';
import { rollDice } from '../../companion/table/referee.ts';
import { Evening } from '../../companion/table/testing.ts';
import { writeSave } from '../../kernel/index.ts';
import { main } from '../main.ts';

const toy = (args, input = '') => overrule(args, { registry, input });

describe.each(['slagpit', 'brinelock'])('%s', (game) => {
  test('is the same from one seed, and replays from its save', async () => {
    const save = join(scratch(), 'game.json');
    const played = (await overrule(`play ${game} --seed 7 --json --save ${save}`)).json();
    expect(played).toMatchObject({ game, seed: 7, finished: true, hash: expect.stringMatching(/^[\da-f]{32}$/) });
    expect(Object.keys(played)).toEqual([
      'game',
      'mode',
      'seed',
      'rules',
      'rounds',
      'decisions',
      'finished',
      'winners',
      'fired',
      'hash',
    ]);
    expect((await overrule(`play ${game} --seed 7 --json`)).json()).toEqual(played);
    expect((await overrule(`play ${game} --seed eight --json`)).json().hash).not.toBe(played.hash);
    expect((await overrule(`replay ${save} --json`)).json()).toEqual({ ...played, rerunMatches: true });
  });

  test('can be played to its end by a person who only presses Enter', async () => {
    const { stdout, stderr, json } = await overrule(`play ${game} --seed 1 --seats human,heuristic --json`, {
      input: '\n'.repeat(3000),
    });
    expect(json().finished).toBe(true);
    expect(stderr).toContain('Player 1: ');
    expect(stdout + stderr).not.toMatch(/undefined|NaN|\[object/);
  });
});

test('replay shows the log of a companion table', async () => {
  const { match } = new Evening(arenaTable, { rules: [] }).tap(rollDice({ purpose: 'luck' })).roll(4);
  const save = join(scratch(), 'table.json');
  writeFileSync(save, writeSave(match.record));
  const { code, stdout } = await overrule(`replay ${save}`);
  expect([code, stdout]).toEqual([0, expect.stringContaining('The roll for luck is 4.')]);
});

test('a person chooses by number or by words, can undo, and keeps the game on leaving', async () => {
  const save = join(scratch(), 'game.json');
  const { stdout, code } = await toy(
    `play tithe --seed 1 --seats human,human --save ${save}`,
    '9\nfold\n2\nbid\nundo\nquit\n',
  );
  expect(stdout).toContain('Choose a number from 1 to 2.');
  expect(stdout).toContain('No choice has the words "fold".');
  expect(stdout).toContain('You can take back only your own choices');
  expect([code, (await toy(`replay ${save} --json`)).json()]).toMatchObject([0, { decisions: 1, finished: false }]);
});

test('Ctrl-C at the prompt keeps the game', async () => {
  const save = join(scratch(), 'game.json');
  const [stdin, stdout] = [new PassThrough(), new PassThrough()];
  stdout.on('data', (text) => String(text).endsWith('> ') && process.emit('SIGINT'));
  const args = `play tithe --seats random,human --save ${save}`.split(' ');
  expect(await main(args, { registry, stdin, stdout, stderr: stdout })).toBe(0);
  expect((await toy(`replay ${save} --json`)).json()).toMatchObject({ decisions: 1, finished: false });
});

test('rules come from a list, or from a file that --set overrides', async () => {
  const [file, save] = ['rules.json', 'game.json'].map((name) => join(scratch(), name));
  const rules = { 'Rich-Prize': { extra: 3 }, 'two-dice': {} };
  writeFileSync(file, JSON.stringify({ format: 'overrule-rules', version: 1, game: 'tithe', mode: 'long', rules }));
  await toy(`play tithe --rules ${file} --set rich-prize.extra=5 --save ${save}`);
  expect(JSON.parse(readFileSync(save)).setup).toMatchObject({
    mode: 'long',
    rules: { 'rich-prize': { extra: 5 }, 'two-dice': {} },
  });
  expect((await toy('play tithe --rules double-prize,TAX-CHEST --json')).json().rules).toEqual([
    'tax-chest',
    'double-prize',
    'rich-prize',
  ]);
});

test.each([
  ['play tythe', 'Unknown game "tythe". Did you mean "tithe"?'],
  ['play tithe --rules rich-price', 'Did you mean "rich-prize"?'],
  ['play tithe --set rich-prize.extra=9', 'rich-prize.extra: It must be a whole number from 0 to 5, not "9".'],
  ['play tithe --set extra', 'should have the form rule.option=value'],
  ['play tithe --seats human,heurstic', 'Did you mean "heuristic"?'],
  ['play tithe --players 9', 'Short is for 2 to 4 seats, not 9.'],
  ['play tithe --players 2 --seats human', 'cannot be used with'],
  ['play tithe --rules missing.json', 'Cannot read missing.json: there is no such file or folder.'],
  ['play tithe --save no/such/folder.json', 'Cannot write no/such/folder.json'],
  ['replay package.json', 'package.json: This is not a save'],
  ['replay src', 'src: This is a folder, not a file.'],
  ['replay a\u001B[2J.json', 'Cannot read a [2J.json'],
  ['play tithe --map cave.tmx', 'Make one of it with "overrule map import"'],
  ['plya', 'Did you mean play?'],
])('"%s" exits with 2, and says why', async (args, message) => {
  const { code, stdout, stderr } = await toy(args);
  expect([code, stdout]).toEqual([2, '']);
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/\n\s+at /);
});

test('bad input leaves an earlier save as it was, and no draft beside it', async () => {
  const folder = scratch();
  writeFileSync(join(folder, 'game.json'), 'precious');
  await toy(`play tithe --rules nonsense --save ${join(folder, 'game.json')}`);
  expect([readdirSync(folder), readFileSync(join(folder, 'game.json'), 'utf8')]).toEqual([['game.json'], 'precious']);
});

test.each(['', '--json'])('a change of direction in a seed never reaches the terminal %s', async (flag) => {
  const { stdout } = await toy(`play tithe --seed a\u202Eb ${flag}`.trim());
  expect(stdout).toContain(flag ? 'a\\u202eb' : 'seed a b');
});
