import { expect, test } from 'vitest';
import { hasRules } from '../../../test/built-in-rules.ts';
import { LAST_BELL, OTHER_BELL } from '../../../test/own-rules.ts';
import { slagpitGame } from '../../games/slagpit/index.ts';
import { workshop } from '../../games/slagpit/workshop/index.ts';
import { createSetup, Registry, withOwnRules } from '../../kernel/index.ts';
import { GameWorkshop } from '../../workshop/index.ts';
import { carrying, catalogueOf } from './catalogue.ts';
import { choiceOfQuery, effectiveChoice, queryOfSet, ruleSetOf } from './choice.ts';
import { followShelf } from './follow-shelf.ts';

const EXAMPLE = { ...OTHER_BELL, id: 'example', title: 'Example' };
const game = { ...slagpitGame, workshop: new GameWorkshop(() => workshop.dialect, [EXAMPLE]) };
const shelfOf = (...files) => ({ rules: files.map((file, key) => ({ key: `k${key}`, file })) });
const added = (definition, shelf) =>
  catalogueOf(definition, shelf).flatMap(({ rule, group }) =>
    group === 'built-in' ? [] : `${group} ${rule.id} ${rule.title}`,
  );

test.runIf(hasRules('cliffs'))(
  'different rules that meet under one id get new ones, and a rule that is being played keeps its own',
  () => {
    const shelf = shelfOf(LAST_BELL, { ...LAST_BELL, id: 'cliffs', title: 'My cliffs' });
    expect(added(withOwnRules(game, [OTHER_BELL]), shelf)).toEqual([
      'carried last-bell Other bell',
      'gallery example Example',
      'shelf last-bell-2 Last bell',
      'shelf cliffs-2 My cliffs',
    ]);
  },
);

test('a rule is listed once, in the shelf’s order, and one that cannot be played not at all', () => {
  const shelf = shelfOf(
    { ...OTHER_BELL, id: 'other' },
    LAST_BELL,
    { ...LAST_BELL, clauses: ['nonsense'] },
    { ...LAST_BELL, game: 'brinelock' },
  );
  expect(added(withOwnRules(game, [{ ...LAST_BELL, id: 'renamed' }]), shelf)).toEqual([
    'gallery example Example',
    'shelf other Other bell',
    'shelf renamed Last bell',
  ]);
});

test('a choice lets go of a rule that is turned off, unless it has the only copy', () => {
  const listed = catalogueOf(withOwnRules(game, [OTHER_BELL]), shelfOf(LAST_BELL));
  const options = { 'last-bell': { bellsToWin: 1 }, 'last-bell-2': { bellsToWin: 2 } };
  expect(carrying(listed, { rules: ['example'], options })).toEqual({
    rules: ['example'],
    options: { 'last-bell': { bellsToWin: 1 } },
    own: [OTHER_BELL, EXAMPLE],
  });
});

test('in the app "all" leaves out plug-ins and data rules, and in a request it does not', async () => {
  const plugin = { ...workshop.compile(EXAMPLE), data: undefined };
  const plugged = await new Registry({ slagpit: async () => slagpitGame }).withRules([plugin]).load('slagpit');
  const { rules } = effectiveChoice(plugged, 'free-for-all', { rules: 'all', options: {}, own: [LAST_BELL] });
  expect(rules).toEqual(Object.keys(createSetup(slagpitGame, { seed: 0 }).rules));
  expect(createSetup(plugged, { seed: 0 }).rules).toHaveProperty('example');
});

test.runIf(hasRules('cliffs')).each([
  [{ rules: ['cliffs'], options: { base: { heat: 3 } } }, /^mode=teams&rules=cliffs&set=base.heat=3$/],
  [{ rules: ['last-bell'], options: { 'last-bell': { bellsToWin: 2 } }, own: [LAST_BELL] }, /^rules=_[\w-]+$/],
])('a link carries %j', (choice, query) => {
  const set = ruleSetOf(game, 'teams', choice);
  expect(queryOfSet(game, set)).toMatch(query);
  expect(ruleSetOf(game, 'teams', choiceOfQuery(game, new URLSearchParams(queryOfSet(game, set))))).toEqual(set);
});

test('a link may name a rule of the gallery', () => {
  expect(choiceOfQuery(game, new URLSearchParams('rules=Example'))).toMatchObject({ own: [EXAMPLE] });
});

test('a set-up in the making follows edits to a rule from the shelf, and outlasts its deletion', () => {
  const choice = { rules: ['last-bell'], options: { 'last-bell': { bellsToWin: 2 } }, own: [LAST_BELL] };
  const known = followShelf(game, choice, shelfOf(LAST_BELL));
  expect(followShelf(game, known, shelfOf(LAST_BELL))).toBe(known);

  const edited = { ...OTHER_BELL, id: 'other-bell', options: undefined };
  const followed = followShelf(game, known, shelfOf(edited));
  expect([followed.own, followed.options]).toEqual([[{ ...edited, id: 'last-bell' }], { 'last-bell': {} }]);
  expect(followShelf(game, followed, shelfOf()).own).toEqual(followed.own);
  // A friend's rule is not one's own for having its id.
  expect(followShelf(game, choice, shelfOf(OTHER_BELL))).toBe(choice);
});
