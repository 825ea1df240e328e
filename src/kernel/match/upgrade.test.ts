import { describe, expect, test } from 'vitest';
import * as z from 'zod/mini';
import { revisedRegistry, revisedTithe } from '../../../test/toy/revised.ts';
import { act, toyMatch, toyRegistry } from '../../../test/toy/start.ts';
import { richPrize, taxChest, titheWithRules } from '../../../test/toy/tithe-rules.ts';
import { titheGame } from '../../../test/toy/tithe.ts';
import { createSetup, Match, option, readSave, Registry, sequence, withRules, writeSave } from '../index.ts';
import { framesIn } from './upgrade.ts';

const request = { seed: 1, rules: 'all', seats: ['human', 'human'] };

function played(match, choices = 10) {
  for (let made = 0; made < choices; made++) act(match);
  return match;
}

const reopen = (match, definition) =>
  readSave(writeSave(match.record), new Registry({ tithe: async () => definition }));

describe('an option whose default has changed', () => {
  const withExtra = (options, modify = richPrize.code.modify) =>
    withRules(titheGame, [{ ...richPrize, options, code: { modify } }]);
  const first = withExtra({}, { prize: (coins) => coins + 1 });
  const later = withExtra({ extra: option.was(1, option.integer('Extra coins', 4, 0, 5)) });
  const bidding = () => played(Match.start(first, createSetup(first, request)), 2);
  const bank = (match) => act(match, undefined, 'bank').events.find(({ type }) => type === 'paid').data.coins;

  test('has its old value in a save, a record and a set-up that lack it', async () => {
    const old = bidding();
    expect(old.setup.rules).toEqual({ 'rich-prize': {} });
    expect(bank(await reopen(old, later))).toBe(2);
    expect(bank(new Match(later, old.record))).toBe(2);
    expect(bank(played(Match.start(later, old.setup), 2))).toBe(2);
  });

  test.each([
    [{}, 4],
    [{ settings: { tuning: 'standard' } }, 4],
    [{ settings: { tuning: 'classic' } }, 1],
    [{ settings: { tuning: 'classic' }, options: { 'rich-prize': { extra: 3 } } }, 3],
  ])('in a new game with %j is %i, which its save keeps', async (asked, extra) => {
    const match = Match.start(later, createSetup(later, { ...request, ...asked }));
    expect((await reopen(match, later)).setup.rules).toEqual({ 'rich-prize': { extra } });
  });
});

test('a save takes the classic value of a number that it lacks, and keeps those that it has', async () => {
  const later = {
    ...titheWithRules,
    content: () => ({ rounds: 5, purse: { start: 9 } }),
    contentSchema: z.object({ rounds: z.int(), purse: z.object({ start: z.int() }) }),
    classic: ({ seats }) => ({ rounds: 6, purse: { start: seats.length } }),
  };
  expect((await reopen(toyMatch(), later)).setup.content).toEqual({ rounds: 8, purse: { start: 2 } });
});

test('an unknown tuning is refused with the nearest name', () => {
  expect(() => toyMatch({ settings: { tuning: 'clasic' } })).toThrow(/At tuning.*"classic"/);
});

describe('a change of shape', () => {
  test('upgrades every state that an undo can reach', async () => {
    const opened = await readSave(writeSave(played(toyMatch(request)).record), revisedRegistry);
    const born = played(Match.start(revisedTithe, createSetup(revisedTithe, request)));
    expect(opened.record).toEqual(born.record);

    for (const match of [opened, born]) {
      match.undo({ length: 2 });
      while (!match.game.outcome) act(match);
    }
    expect(opened.record).toEqual(born.record);
  });

  test("runs each of a rule's upgrades once, in order, and only if the rule is on", async () => {
    const marking = (mark) => (state) => void (state.rules['tax-chest'].lucky[0] += mark);
    const withUpgrades = (...marks) =>
      withRules(titheGame, [{ ...taxChest, code: { ...taxChest.code, upgrades: marks.map(marking) } }]);
    const lucky = (match) => match.game.state.rules['tax-chest'].lucky[0];
    const old = toyMatch({ rules: ['tax-chest'] });

    const once = await reopen(old, withUpgrades('a'));
    expect(lucky(await reopen(once, withUpgrades('a', 'b', 'c')))).toBe(`${lucky(old)}abc`);
    expect((await reopen(toyMatch(), withUpgrades('a'))).setup.revisions).toBeUndefined();
    await expect(reopen(once, withUpgrades())).rejects.toThrow('a newer version of the house rule "tax-chest"');
  });

  test('is refused by a release that lacks its upgrade', async () => {
    const { record } = Match.start(revisedTithe, createSetup(revisedTithe, request));
    await expect(readSave(writeSave(record), toyRegistry)).rejects.toThrow('saved with a newer version of Tithe');
  });

  test('can reach the frames that wait inside others', () => {
    const kinds = framesIn({ stack: [sequence(titheGame.main())] }).map(({ kind }) => kind);
    expect(kinds).toEqual(['sequence', 'main']);
  });
});
