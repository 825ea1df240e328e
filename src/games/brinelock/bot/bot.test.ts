import { describe, expect, test } from 'vitest';
import { clone, createSetup, Edition, Game, must, resample, Rng } from '../../../kernel/index.ts';
import { randomRequest } from '../../../kernel/testing/index.ts';
import { brinelockGame } from '../index.ts';
import { scene, type SceneSpec } from '../scene.ts';
import { botChoice } from '../testing.ts';
import { chanceOf } from './chance.ts';
import { heuristic } from './index.ts';

const choiceIn = (spec: SceneSpec) => botChoice(scene({ world: { objectives: ['survey'] }, ...spec }));

test('it chooses alike however the secrets lie, changes nothing, and heads its shortlist with its own choice', () => {
  for (let seed = 0; seed < 6; seed++) {
    const rng = Rng.from(seed);
    const request = randomRequest(brinelockGame, rng, 'heuristic');
    const game = Game.start(new Edition(brinelockGame, createSetup(brinelockGame, request)), seed);
    while (!game.outcome) {
      const decision = must(game.decisions[0]);
      const turnIn = (imagined: typeof game) => ({ decision, rng: Rng.from(decision.id), imagine: () => imagined });
      const before = JSON.stringify(game.state);
      const choice = heuristic.choose(turnIn(game));
      expect(heuristic.shortlist!(turnIn(resample(game, decision.seat, rng)))[0]).toEqual(choice);
      expect(JSON.stringify(game.state)).toBe(before);
      game.choose(decision, clone(choice));
    }
  }
});

describe('it sees to', () => {
  test.each<[string, SceneSpec, object]>([
    ['the winch', { crew: [{ at: 'winch-house' }] }, { type: 'room-action' }],
    [
      'a malfunction in its way',
      { here: { kind: 'winch-house', malfunction: true }, crew: [{ hand: ['repair'] }] },
      { card: 'repair' },
    ],
    ['an objective', { winchFree: true, next: { kind: 'radio-room' }, world: { objectives: ['mayday'] } }, { room: 5 }],
    ['the bell, once all is done', { winchFree: true, crew: [{ at: 'moon-pool' }] }, { type: 'room-action' }],
    ['its larva, before the bell', { winchFree: true, next: { kind: 'surgery' }, crew: [{ larva: 3 }] }, { room: 5 }],
    ['an intruder in its room', { here: { intruders: ['adult'] } }, { type: 'shoot' }],
    [
      'a pack next door',
      { next: { intruders: ['adult', 'adult'] }, crew: [{ items: ['grenade'] }] },
      { item: 'grenade', room: 5 },
    ],
  ])('%s', (_name, spec, choice) => {
    expect(choiceIn(spec)).toMatchObject(choice);
  });
});

test('it rates a dive higher with less left to do, and lower with less time or more wounds', () => {
  const chance = (spec: SceneSpec) => chanceOf(scene({ world: { objectives: ['mayday'] }, ...spec }).game, 0);
  expect(chance({ winchFree: true })).toBeGreaterThan(chance({}));
  expect(chance({ world: { objectives: ['mayday'], round: 9, floods: 3 } })).toBeLessThan(chance({}));
  expect(chance({ crew: [{ wounds: 6 }] })).toBeLessThan(chance({}));
});
