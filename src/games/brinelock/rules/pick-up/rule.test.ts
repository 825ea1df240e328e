import { expect, test } from 'vitest';
import { scene, type SceneSpec } from '../../scene.ts';
import { pickingUp } from './rule.ts';

const death = (spec: SceneSpec) =>
  scene({
    crew: [
      { wounds: 7, items: ['grenade', 'rivet-gun', 'ammo', 'flare'] },
      { at: 'next', items: [] },
    ],
    ...spec,
  }).use('grenade', 'here');

test('the dead keep their light items, face down, and without the rule only their heavy ones', () => {
  const dive = death({ rules: [pickingUp] });
  expect(dive.view(1).world.rooms[dive.id('here')]!.floor.map(({ title }) => title)).toEqual([
    'Rivet gun',
    'Red item',
    'Yellow item',
  ]);
  expect(death({}).floor()).toEqual(['rivet-gun']);
});

test('one card picks up any number of light items, and no heavy one', () => {
  const dive = death({ rules: [pickingUp] })
    .moveCarefully('here')
    .act('gather')
    .choose({ type: 'take', item: 'flare' });
  expect([dive.items(1), dive.floor(), dive.crew(1).hand.length]).toEqual([['ammo', 'flare'], ['rivet-gun'], 2]);
});

test('some may be left', () => {
  const dive = scene({ rules: [pickingUp], here: { floor: ['ammo', 'flare'] } }).act('gather', { slot: 1 });
  expect(dive.choose({ type: 'enough' }).floor()).toEqual(['ammo']);
});

test('a light item that is simply dropped is still discarded', () => {
  const dive = scene({ rules: [pickingUp], crew: [{ items: ['ammo'] }] }).act('drop');
  expect([dive.floor(), dive.world.decks.red.discards, dive.fired(pickingUp)]).toEqual([[], ['ammo'], 0]);
});

test('the cost is an option', () => {
  const dive = scene({ rules: [pickingUp], options: { 'pick-up': { cost: 3 } }, here: { floor: ['ammo'] } });
  expect(dive.act('gather').me.hand).toHaveLength(2);
});
