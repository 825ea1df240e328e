import { expect, test } from 'vitest';
import { scene } from '../../scene.ts';
import { bloodCounters, isOverkill } from './rule.ts';

const over = (me: object, rules = [bloodCounters]) =>
  scene({ map: ['. .'], fighters: [{ at: 'A1', ...me }, {}], loot: { A1: ['blood'] }, rules });

test('blood heals as it is picked up', () => {
  const bout = over({ health: 2 }).choose({ type: 'take-blood' });
  expect([bout.me.health, bout.me.gear, bout.world.loot]).toEqual([3, [], []]);
});

test('the unhurt must leave it, and are told why', () => {
  const bout = over({});
  expect([bout.can({ type: 'take' }), bout.can({ type: 'take-blood' })]).toEqual([false, false]);
  expect(bout.whyNot('take-blood')).toMatch(/unhurt/);
});

test('with the rule off, anyone may keep it as gear and spend it later', () => {
  expect(over({}, []).choose({ type: 'take' }).me.gear).toEqual(['blood']);
  expect(over({ health: 2 }, []).choose({ type: 'take' }).choose({ type: 'heal' }).me.health).toBe(3);
});

/** The siege cannon has 1 bonus wound, and the victim's printed health is 3. */
function dropAfter(damage: number[], rules = [bloodCounters]): string[] {
  const victim = { at: 'B1', build: { health: 3 }, weapons: ['dart-gun'], gear: ['plate'] };
  const bout = scene({
    map: ['. .'],
    fighters: [{ at: 'A1', weapons: ['siege-cannon'] }, victim],
    rules,
    rolls: [1, 1, ...damage, 1, 1],
  });
  return bout
    .order(1, { kind: 'cancel-wounds' })
    .fire('B1')
    .choose({ type: 'cancel', cards: ['plate'] })
    .lootOn('B1');
}

test('overkill counts bonus wounds and comes before armour, and removes the blood and nothing else', () => {
  expect([11, 12].map((wounds) => isOverkill(wounds, 3, { overkill: 4 }))).toEqual([false, true]);
  expect(dropAfter([6, 6, 6, 6, 6, 3])).toEqual(['dart-gun']);
  expect(dropAfter([6, 6, 6, 6, 6, 2])).toEqual(['dart-gun', 'blood']);
  expect(dropAfter([6, 6, 6, 6, 6, 3], [])).toEqual(['dart-gun', 'blood']);
});

test('what makes an overkill is an option', () => {
  const fighters = [{ at: 'A1' }, { at: 'B1', build: { health: 3 } }];
  const lootWith = (overkill: number) =>
    scene({
      map: ['. .'],
      fighters,
      rules: [bloodCounters],
      options: { 'blood-counters': { overkill } },
      rolls: [6, 6, 6, 6, 1, 1],
    }).fire('B1').world.loot.length;
  expect([1, 2].map(lootWith)).toEqual([0, 1]);
});
