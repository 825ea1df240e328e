import { expect, test } from 'vitest';
import { scene, type SceneSpec } from '../../scene.ts';
import { larvaRetreat } from './rule.ts';

const host = (spec: SceneSpec = {}) =>
  scene({ rules: [larvaRetreat], crew: [{ larva: 4 }], here: { intruders: ['adult'] }, ...spec });

test.each(['hit', 'double'])('on %s the adult retreats, and does not hunt its way back', (face) => {
  const dive = host().roll(face, 'double').tide();
  expect([dive.me.wounds, dive.intruders[0]!.room]).toEqual([0, dive.id('winch-house')]);
});

test.each(['miss', 'graze'])('on %s it attacks as usual', (face) => {
  expect(host().roll(face, 'double').tide().me.wounds).toBe(2);
});

test.each(['breeder', 'queen'] as const)('a %s retreats too', (kind) => {
  expect(
    host({ here: { intruders: [kind] } })
      .roll('hit')
      .tide().me.wounds,
  ).toBe(0);
});

test.each<[string, SceneSpec]>([
  ['without the rule', { rules: [] }],
  ['without a larva inside', { crew: [{}] }],
  ['with other crew in the room', { crew: [{ larva: 4 }, {}] }],
  ['with two intruders', { here: { intruders: ['adult', 'adult'] } }],
  ['against a larva', { here: { intruders: ['larva'] } }],
])('there is no roll %s', (_name, spec) => {
  const dive = host(spec).roll('hit', 'miss').tide();
  expect([dive.log().some((line) => line.includes('retreats')), dive.fired(larvaRetreat)]).toEqual([false, 0]);
});

test('it applies to the attack on one who leaves, and the intruder avoids where they are going', () => {
  const dive = host().roll('hit').moveCarefully('winch-house');
  expect([dive.me.wounds, dive.intruders[0]!.room]).toEqual([0, dive.id('next')]);
});

test('the faces are an option', () => {
  const options = { 'larva-retreat': { faces: ['miss'] } };
  expect(['miss', 'hit'].map((face) => host({ options }).roll(face, 'double').tide().me.wounds)).toEqual([0, 2]);
});
