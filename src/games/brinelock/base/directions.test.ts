import { expect, test } from 'vitest';
import { createSetup, english, Match } from '../../../kernel/index.ts';
import { baseGame } from './game.ts';
import { directionsTo, leadsOf } from './directions.ts';
import { newItem } from './items.ts';
import { levelOf } from './layout.ts';
import { findRoom, only } from './station.ts';

const start = (mode = 'co-op', seed = 1) =>
  Match.start(
    baseGame,
    createSetup(baseGame, { seed, mode, seats: ['human', 'human'], settings: { tuning: 'classic' } }),
  );

function directions(game, id: string, viewer = 0) {
  return english(directionsTo(game, leadsOf(game, game.content.objectives[id].goal, null), viewer));
}

test('a face-down room is placed only for one who has looked at it', () => {
  const { game } = start();
  const radio = game.world.rooms.findIndex(({ kind }) => kind === 'radio-room');
  game.world.rooms[radio].known |= only(1);
  expect(directions(game, 'mayday', 0)).toBe('Radio room: not found yet, so explore.');
  expect(directions(game, 'mayday', 1)).toBe(`Radio room: level ${levelOf(radio)}.`);
});

test('a specimen is fetched before it is studied', () => {
  const { game } = start();
  const laboratory = 'Laboratory: not found yet, so explore.';
  expect(directions(game, 'autopsy')).toBe(`Spawning ground: somewhere on level 4. ${laboratory}`);
  game.world.crew[1].items.push(newItem(game, 'specimen'));
  expect(directions(game, 'autopsy')).toBe(laboratory);
});

test('a few rooms are named, and many are given by their levels', () => {
  const { game } = start();
  expect(directions(game, 'soundings')).toBe('Go to levels 3 and 4.');
  expect(directions(game, 'damage-control')).toBe('Explore to find more.');
  game.world.rooms[findRoom(game, 'bunkroom')].malfunction = true;
  expect(directions(game, 'damage-control')).toBe('Go to: Bunkroom.');
});

test.each(['co-op', 'semi-co-op'])('in %s, every objective but a grudge says where to go', (mode) => {
  const { game } = start(mode);
  const silent = Object.values(game.content.objectives).filter(({ goal }) => leadsOf(game, goal, 0).length === 0);
  expect(silent.filter(({ goal }) => goal.kind !== 'abandon')).toEqual([]);
});
