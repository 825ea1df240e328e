import { expect, test } from 'vitest';
import { scene } from '../../scene.ts';
import { lootCorpse } from './rule.ts';

test('for 1 card, once in a dive, the corpse in the Bunkroom gives the top yellow item', () => {
  const dive = scene({ rules: [lootCorpse], crew: [{ items: [] }, {}], decks: { yellow: ['flare'] } });
  expect(dive.markers()).toEqual(['A corpse to loot']);
  dive.act('loot-corpse');
  expect([dive.items(), dive.me.hand.length, dive.markers()]).toEqual([['flare'], 4, []]);
  expect(dive.can({ type: 'loot-corpse' })).toBe(false);
  expect(dive.log(1).join()).not.toMatch(/flare/);
});

test('there is no looting without the rule, from elsewhere, or in combat', () => {
  const specs = [{ rules: [] }, { crew: [{ at: 5 }] }, { here: { intruders: ['adult' as const] } }];
  expect(specs.map((spec) => scene({ rules: [lootCorpse], ...spec }).can({ type: 'loot-corpse' }))).toEqual([
    false,
    false,
    false,
  ]);
});

test('in the Surgery, it shows only once that room is turned up', () => {
  const dive = scene({
    rules: [lootCorpse],
    options: { 'loot-corpse': { room: 'surgery' } },
    next: { kind: 'surgery', token: { searches: 2, symbol: 'none' } },
  });
  expect([dive.markers(), dive.can({ type: 'loot-corpse' })]).toEqual([[], false]);
  dive.moveCarefully('next');
  expect([dive.markers(), dive.can({ type: 'loot-corpse' })]).toEqual([['A corpse to loot'], true]);
});

test('the cost is an option', () => {
  const dive = scene({ rules: [lootCorpse], options: { 'loot-corpse': { cost: 3 } }, crew: [{}, {}] });
  expect(dive.act('loot-corpse').me.hand).toHaveLength(2);
});
