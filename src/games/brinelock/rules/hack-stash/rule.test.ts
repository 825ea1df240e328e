import { expect, test } from 'vitest';
import { scene, type SceneSpec } from '../../scene.ts';
import { checkSecrets } from '../../testing.ts';
import { resample, Rng, viewOf } from '../../../../kernel/index.ts';
import { deepHack } from '../deep-hack/rule.ts';
import { hackStash } from './rule.ts';

const BOT = { player: 'heuristic', items: [] } as const;
const FACE_DOWN = { searches: 2, symbol: 'none' } as const;

/** Ada is at a terminal here and Bo at one in the far room. The Laboratory is between them. */
const hackers = (spec: SceneSpec = {}) =>
  scene({
    rules: [hackStash],
    mode: 'semi-co-op',
    crew: [BOT, { ...BOT, at: 'far' }],
    here: { kind: 'radio-room' },
    next: { kind: 'laboratory' },
    far: { kind: 'sonar-shack' },
    decks: { red: ['grenade'], green: ['bandage'] },
    arrange: (game) => game.rule(deepHack).state.open.push(4, 6),
    ...spec,
  })
    .roll(1)
    .act('hack');
const stashed = () => hackers().choose({ type: 'stash', room: 5, colours: ['red', 'green'] });

test('a hacker names any other terminal room, and two different decks', () => {
  const rooms = new Set(
    hackers()
      .choices({ type: 'stash' })
      .map((choice) => (choice as never)['room']),
  );
  expect([rooms, hackers().choices({ room: 5 }).length]).toEqual([new Set([5, 6, 8, 9]), 3]);
  expect(hackers({ rules: [deepHack] }).decision.kind).toBe('turn');
});

test('nobody sees the cards, and only the hacker may pick them up, for 1 card', () => {
  const dive = stashed();
  expect(JSON.stringify([dive.log(0), dive.view(0).world.rooms, dive.markers(0)])).not.toMatch(/grenade|bandage/i);
  const imagined = [1, 2, 3].map((seed) => resample(dive.game, 0, Rng.from(seed)).world.aside);
  expect(imagined).not.toEqual(Array(3).fill(dive.world.aside));
  dive.moveCarefully('next').moveCarefully('next');
  expect(dive.whyNot('open-stash')).toMatch(/Only a hacker/);
  dive.pass().act('open-stash');
  expect([dive.items(), dive.me.hand.length, dive.world.aside]).toEqual([['grenade', 'bandage'], 1, {}]);
});

test('a second hacker who names the room adds no cards and shares the right, and the first there keeps them', () => {
  const dive = stashed().roll(1).act('hack');
  expect(dive.choices({ room: 5 })).toEqual([{ type: 'stash', room: 5 }]);
  expect(dive.choose({ type: 'stash', room: 5 }).markers()).toContain('Stash (red and green) for Ada or Bo');
  dive.moveCarefully('next').moveCarefully('next').act('bang').act('open-stash');
  expect([dive.items(0), dive.items(1), dive.can({ type: 'open-stash' })]).toEqual([[], ['grenade', 'bandage'], false]);
});

test('nobody names a room where they have the right already', () => {
  const dive = stashed()
    .pass()
    .arrange((world) => (world.crew[0]!.room = 6));
  expect([dive.roll(1).act('hack').decision.kind, dive.can({ room: 5 })]).toEqual(['stash', false]);
});

test('with no other terminal face up, the reward waits for one', () => {
  const dive = hackers({
    crew: [BOT, BOT],
    next: { kind: 'laboratory', token: FACE_DOWN },
    arrange(game) {
      game.rule(deepHack).state.open.push(4);
      for (const room of [6, 8, 9]) game.world.rooms[room]!.token = room;
    },
  });
  expect([dive.decision.seat, dive.markers()]).toEqual([1, ['1 hack token', 'A stash still to name']]);
  const gone = dive.game.clone();
  gone.world.crew[0]!.state = 'escaped';
  expect(viewOf(gone, 'public').markers.map(({ label }) => label)).toEqual(['1 hack token']);
  expect(dive.moveCarefully('next').decision).toMatchObject({ seat: 0, kind: 'stash' });
});

test('a stash stays a secret through the conformance suite', async () => {
  const spec: SceneSpec = {
    rules: [hackStash],
    mode: 'semi-co-op',
    crew: [{}, {}],
    arrange: (game) => game.rule(hackStash).state.owed.push({ seat: 0, room: 8 }),
  };
  expect(await checkSecrets(spec, { stashes: (game) => game.world.aside })).toBe(24);
});
