import { expect, test } from 'vitest';
import { hasRules, rulesNamed } from '../../../../../test/built-in-rules.ts';
import { scene, type SceneSpec } from '../../scene.ts';
import { itemLimit } from './rule.ts';

const [boobyTraps, smartgun, tapedExplosives] = await rulesNamed('booby-traps', 'smartgun', 'taped-explosives');

const flares = (count: number) => Array<string>(count).fill('flare');

function findsAmmo(items: string[], spec: SceneSpec = {}) {
  const rules = [itemLimit, tapedExplosives, smartgun, boobyTraps].filter(Boolean);
  const dive = scene({
    rules,
    here: { kind: 'armory', searches: 1 },
    crew: [{ items }],
    decks: { red: ['ammo', 'ammo'] },
    ...spec,
  });
  return dive.act('search').choose({ type: 'keep' });
}

test('an eighth light item is kept, and heavy ones do not count', () => {
  const dive = findsAmmo([...flares(7), 'rivet-gun', 'specimen']);
  expect([dive.decision.kind, dive.fired(itemLimit)]).toEqual(['turn', 0]);
});

test('a ninth makes its holder drop one of their choice at once', () => {
  const dive = findsAmmo([...flares(8), 'rivet-gun']);
  expect(dive.choices()).toEqual([
    { type: 'drop', item: 'flare' },
    { type: 'drop', item: 'ammo' },
  ]);
  expect(dive.choose({ type: 'drop', item: 'flare' }).items()).toEqual([...flares(7), 'rivet-gun', 'ammo']);
});

test('without the rule there is no limit, and with it the limit is an option', () => {
  expect(findsAmmo(flares(12), { rules: [] }).decision.kind).toBe('turn');
  expect(findsAmmo(flares(2), { options: { 'item-limit': { limit: 2 } } }).decision.kind).toBe('over-limit');
});

test.runIf(hasRules('taped-explosives', 'smartgun', 'booby-traps'))(
  'a bundle counts 2, and a smartgun part and a carried trap 1 each',
  () => {
    const load = ['taped-grenades', 'smartgun-part', 'grey-trap'];
    expect(findsAmmo([...load, ...flares(3)]).decision.kind).toBe('turn');
    expect(findsAmmo([...load, ...flares(4)]).decision.kind).toBe('over-limit');
  },
);

test.runIf(hasRules('smartgun'))('a part that is dropped for the limit stays in the room', () => {
  const dive = findsAmmo(['smartgun-part', ...flares(7)]).choose({ type: 'drop', item: 'smartgun-part' });
  expect(dive.floor()).toEqual(['smartgun-part']);
});

test.runIf(hasRules('booby-traps'))('a placed trap counts nothing', () => {
  const dive = scene({
    rules: [itemLimit, boobyTraps],
    here: { kind: 'stores' },
    crew: [{ items: ['grey-trap', ...flares(7)] }],
  });
  dive.act('place-trap').choose({ type: 'arm' }).act('room-action', { colour: 'green' });
  expect([dive.decision.kind, dive.items().length]).toEqual(['turn', 8]);
});
