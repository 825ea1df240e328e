import { expect, test } from 'vitest';
import { woundChances } from '../../base/arithmetic.ts';
import { scene, type SceneSpec } from '../../scene.ts';
import { lasers } from './rule.ts';

const hall: SceneSpec = {
  map: ['. . . . . . .', '. . . . . . .'],
  lasers: [{ triggers: 'B1 G2', field: 'D1 E1 D2 E2' }],
  fighters: [{ at: 'A1' }, { at: 'D1' }],
  rules: [lasers],
};
const ONE_WOUND = [1, 1, 1, 1, 1, 1];
const FIVE_WOUNDS = [4, 4, 4, 4, 1, 1];

/** The first fighter holds the trigger, and it is the second's turn, with points to spare. */
const held = (at: string, spec: Partial<SceneSpec> = {}) =>
  scene({ ...hall, fighters: [{ at: 'B1' }, { at }], rolls: [6, 6], ...spec }).endTurn();

test('stepping on the trigger hits those in the field, armour does not help, and the frag scores', () => {
  const bout = scene({ ...hall, fighters: [{ at: 'A1' }, { at: 'D1', gear: ['plate'] }], rolls: FIVE_WOUNDS }).move(
    'B1',
  );
  expect([bout.at(1), bout.world.scores]).toEqual([null, [1, 0]]);
});

test('medkits still work', () => {
  const bout = scene({ ...hall, fighters: [{ at: 'A1' }, { at: 'D1', gear: ['medkit'] }], rolls: FIVE_WOUNDS });
  expect(bout.move('B1').fighter(1).health).toBe(1);
});

test('with the rule off, a trigger is floor', () => {
  expect(
    scene({ ...hall, rules: [], rolls: FIVE_WOUNDS })
      .move('B1')
      .fighter(1).health,
  ).toBe(4);
});

test('triggering hits at most once in a turn, and again in the next', () => {
  const bout = scene({ ...hall, rolls: ONE_WOUND })
    .move('B1')
    .move('A1')
    .move('B1')
    .move('A1');
  expect(bout.events.filter(({ type }) => type === 'struck')).toHaveLength(1);
  expect(
    bout
      .endTurn(2)
      .roll(...ONE_WOUND)
      .move('B1')
      .fighter(1).health,
  ).toBe(2);
});

test('a live field hits once for each entry, not for each square', () => {
  const bout = held('C1').roll(...ONE_WOUND, ...ONE_WOUND);
  expect(bout.preview({ type: 'move', to: bout.square('F1') }).risks).toMatchObject([{ name: 'laser', dice: 4 }]);
  expect(bout.move('F1').fighter(1).health).toBe(3);
  expect(bout.move('E1').move('D1').endTurn(2).fighter(1).health).toBe(2);
});

test('a vault clears a live field', () => {
  const bout = held('C1').roll(3, 3).move('F1', 'vault');
  expect([bout.at(1), bout.fighter(1).health]).toEqual(['F1', 4]);
});

test('a push off the trigger in another’s turn puts the field out, and so does a frag', () => {
  const pushed = held('C1').shove('B1');
  expect([pushed.view(0).rules.lasers.state, pushed.view(0).world.hazards]).toEqual([{ holders: [null] }, []]);
  const fragged = held('C1', { fighters: [{ at: 'B1', health: 1 }, { at: 'C1' }] })
    .roll(1, 1, 6, 6, 1, 1)
    .fire('B1');
  expect(fragged.move('D1').fighter(1).health).toBe(4);
});

test('whoever walks from the trigger into their own field finds it dark', () => {
  const bout = scene({ ...hall, fighters: [{ at: 'B1' }, {}] });
  expect(bout.preview({ type: 'move', to: bout.square('D1') }).risks).toEqual([]);
  expect(bout.move('D1').me.health).toBe(4);
});

test('with two triggers held, the earlier holder scores', () => {
  const bout = scene({ ...hall, fighters: [{ at: 'A1' }, { at: 'G2' }, { at: 'C1' }] })
    .move('B1')
    .endTurn(2);
  expect(bout.roll(...FIVE_WOUNDS).move('D1').world.scores).toEqual([0, 1, 0]);
});

test('lighting an empty field does not use up the turn’s one hit', () => {
  const bout = scene({ ...hall, fighters: [{ at: 'A1' }, { at: 'C1' }], points: 9 })
    .move('B1')
    .move('B2');
  bout.arrange(({ fighters }) => (fighters[1].square = bout.square('D1')));
  expect(
    bout
      .roll(...ONE_WOUND)
      .move('B1')
      .fighter(1).health,
  ).toBe(3);
});

test('a move over a trigger shows whom it will hit, for as long as it would', () => {
  const bout = scene({ ...hall, rolls: ONE_WOUND });
  const victims = (to: string) => bout.preview({ type: 'move', to: bout.square(to) }).victims;
  expect(victims('A2')).toBe(undefined);
  expect(victims('C1')).toMatchObject([{ seat: 1, wound: expect.closeTo(1 - woundChances(4, 2, 3)[0], 12) }]);
  bout.move('C1');
  expect(victims('B1')).toBe(undefined);
});

test('the dice are an option', () => {
  const bout = scene({ ...hall, options: { lasers: { dice: 2 } }, rolls: ONE_WOUND }).move('B1');
  expect(bout.fighter(1).health).toBe(bout.fighter(1).build.health);
});
