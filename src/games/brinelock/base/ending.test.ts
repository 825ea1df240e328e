import { expect, test } from 'vitest';
import { scene, type SceneSpec } from '../scene.ts';

const POOL = { at: 'moon-pool' } as const;
const atBell = (crew: SceneSpec['crew'], spec: SceneSpec = {}) =>
  scene({ crew, winchFree: true, world: { objectives: ['survey'] }, ...spec });
const states = (dive: ReturnType<typeof scene>) => dive.world.crew.map(({ state }) => state);

test('the bell cannot be boarded until the winch is free', () => {
  const dive = scene({ crew: [POOL, { at: 'winch-house' }] });
  expect(dive.whyNot('room-action')).toMatch(/winch/);
  expect(dive.act('bang').act('room-action').can({ type: 'room-action' })).toBe(true);
});

test('it rises when half the crew, rounded up, are aboard, and is back two rounds later', () => {
  const dive = atBell([POOL, POOL, POOL]).act('room-action');
  expect(states(dive)).toEqual(['aboard', 'inside', 'inside']);
  expect(states(dive.act('room-action'))).toEqual(['escaped', 'escaped', 'inside']);
  expect([dive.tide().whyNot('room-action'), dive.tide().can({ type: 'room-action' })]).toEqual([
    'The bell is away until round 3.',
    true,
  ]);
});

test('one aboard may only wait or launch, and is safe', () => {
  const dive = atBell([POOL, { ...POOL, items: ['grenade'] }, {}])
    .act('room-action')
    .use('grenade', 'moon-pool')
    .pass();
  expect([dive.choices(), dive.me.wounds]).toEqual([[{ type: 'pass' }, { type: 'launch' }], 0]);
  expect(states(dive.choose({ type: 'launch' }))).toEqual(['escaped', 'inside', 'inside']);
});

test('it rises by itself just before the station is lost, and then all win if the objectives are met', () => {
  const ended = (objectives: string[]) =>
    atBell([POOL, {}, {}], { world: { round: 20, objectives } })
      .act('room-action')
      .tide();
  expect([states(ended(['survey'])), ended(['survey']).game.outcome?.winners]).toEqual([
    ['escaped', 'dead', 'dead'],
    [0, 1, 2],
  ]);
  expect(ended(['survey', 'mayday']).game.outcome).toEqual({
    winners: [],
    reason: 'Ada got out, with "Mayday" left undone.',
  });
});

test('it rises by itself when the last one outside dies', () => {
  const dying = { wounds: 7, items: ['grenade'] };
  expect(states(atBell([POOL, dying, dying]).act('room-action').use('grenade', 'here'))).toEqual([
    'escaped',
    'dead',
    'dead',
  ]);
});

test('whoever carries a larva does not survive', () => {
  const dive = atBell([{ ...POOL, larva: 5 }]).act('room-action');
  expect([dive.me.death, dive.game.outcome?.winners]).toEqual(['larva', []]);
});

test.each([
  ['first-out', true],
  ['old-grudge', true],
  ['a-witness', false],
  ['private-buyer', true],
  ['salvage-rights', false],
  ['deep-chart', true],
  ['trophy', false],
])('in semi co-op, leaving alone with a specimen meets %s: %s', (objective, wins) => {
  const crew = [{ ...POOL, objective, items: ['specimen'] }, { objective: 'deep-chart' }];
  const dive = atBell(crew, { mode: 'semi-co-op', world: { round: 20 } });
  expect(dive.view(1).world.crew[0]!.objective).toBeUndefined();
  expect(dive.act('room-action').tide().game.outcome?.winners).toEqual(wins ? [0] : []);
  expect(dive.view(1).world.crew[0]!.objective).toMatchObject({ id: objective, met: wins });
});
