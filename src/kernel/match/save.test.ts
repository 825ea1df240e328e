import { expect, test } from 'vitest';
import { act, toyMatch, toyRegistry } from '../../../test/toy/start.ts';
import { titheWithRules } from '../../../test/toy/tithe-rules.ts';
import { titheGame } from '../../../test/toy/tithe.ts';
import { must, readSave, Registry, rerunMatches, saveOf, writeSave } from '../index.ts';

function halfPlayed() {
  const match = toyMatch({ rules: 'all' });
  for (let choices = 0; choices < 10; choices++) act(match);
  return match;
}

const registryOf = (definition) => new Registry({ tithe: async () => definition });

test('a save opens in the middle of a sealed bid, with the same ids, and plays on alike', async () => {
  const match = halfPlayed();
  const reopened = await readSave(writeSave(match.record), toyRegistry);
  expect(reopened.view(1)).toEqual(match.view(1));
  for (const each of [match, reopened]) while (!each.game.outcome) act(each);
  expect(reopened.record).toEqual(match.record);
});

test('a save opens with a byte-order mark, CRLF, other spacing and another order of keys', async () => {
  const { record } = halfPlayed();
  const reversed = (_key, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  const file = `\uFEFF${JSON.stringify(saveOf(record), reversed, '\t').replaceAll('\n', '\r\n')}`;
  expect((await readSave(Buffer.from(file), toyRegistry)).record).toEqual(record);
});

test('after a retuning and a rule fix, a save keeps its history and its own numbers', async () => {
  const match = halfPlayed();
  const fixed = (rule) =>
    rule.id === 'double-prize' ? { ...rule, code: { modify: { prize: (coins) => coins * 5 } } } : rule;
  const later = { ...titheWithRules, content: () => ({ rounds: 5 }), rules: titheWithRules.rules.map(fixed) };
  const reopened = await readSave(writeSave(match.record), registryOf(later));
  expect(reopened.viewAt(4, 0)).toEqual(match.viewAt(4, 0));
  expect([rerunMatches(match), rerunMatches(reopened)]).toEqual([true, false]);
  while (!reopened.game.outcome) act(reopened);
  expect(reopened.game.world.round).toBe(8);
});

test('a save still opens when a rule that it met now throws, and its rerun does not match', async () => {
  const broken = (rule) =>
    rule.id === 'double-prize' ? { ...rule, code: { on: { paid: () => must(undefined) } } } : rule;
  const later = { ...titheWithRules, rules: titheWithRules.rules.map(broken) };
  expect(rerunMatches(await readSave(writeSave(halfPlayed().record), registryOf(later)))).toBe(false);
});

test('a save that needs a rule which is not loaded names it', async () => {
  await expect(readSave(writeSave(halfPlayed().record), registryOf(titheGame))).rejects.toThrow(/"tax-chest".*plug-in/);
});

test.each([
  [(save) => ({ ...save, version: 3 }), 'a save of version 3, and this release reads up to version 2'],
  [(save) => ({ ...save, format: 'overrule-rules' }), 'This is not a save'],
  [() => [], 'This is not a save'],
  [
    (save) => ({ ...save, history: [{ ...save.history[0], events: 3 }] }),
    'At history[0].events: expected a list, but found 3.',
  ],
  [(save) => ({ ...save, state: { ...save.state, world: {} } }), 'At state: this part of the save is damaged'],
  [(save) => saveOf({ ...save, state: { ...save.state, world: {} } }), 'At state: this is not a position of Tithe'],
  [
    (save) => saveOf({ ...save, setup: { ...save.setup, game: 'tythe' } }),
    'Unknown game "tythe". Did you mean "tithe"?',
  ],
  [
    (save) => saveOf({ ...save, setup: { ...save.setup, content: {} } }),
    'In setup.content: At rounds: this is missing.',
  ],
])('a broken save %# is refused with its place and cause', async (damage, message) => {
  const file = JSON.stringify(damage(saveOf(halfPlayed().record)));
  await expect(readSave(file, toyRegistry)).rejects.toThrow(message);
});
