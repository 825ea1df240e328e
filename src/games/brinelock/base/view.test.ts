import { expect, test } from 'vitest';
import { scene } from '../scene.ts';

const aboutToLeave = {
  winchFree: true,
  crew: [{ at: 'moon-pool', items: ['specimen', 'specimen'] }, { at: 'moon-pool' }],
} as const;

test.each([
  ['all-hands', 'Bring 2 of the crew up alive. Still below: 2.', { have: 1, met: false }],
  ['live-sample', 'Bring 2 specimens up in the bell. Still below: 2.', { have: 2, met: true }],
])('the objective "%s" counts only what has reached the surface', (objective, text, afterOne) => {
  const dive = scene({ ...aboutToLeave, world: { objectives: [objective] } });
  expect(dive.view(0).world.objectives).toMatchObject([{ text, have: 0, need: 2, met: false }]);
  expect(dive.act('room-action').view(0).world.objectives).toMatchObject([afterOne]);
});

test('a treatment or a blast that would kill says so', () => {
  const dive = scene({ crew: [{ wounds: 6, larva: 3, items: ['emetic', 'grenade'] }] });
  expect(dive.risks({ item: 'emetic' })).toEqual({ '2 wounds (fatal)': 1 });
  expect(dive.risks({ item: 'grenade', room: dive.me.room })).toEqual({ '2 wounds (fatal) to Ada': 1 });
});
