import { expect, test } from 'vitest';
import { story as dive } from '../games/brinelock/story.ts';
import { story as bout } from '../games/slagpit/story.ts';
import { follow, highlightsOf, recapOf } from './recap.ts';

const event = (type: string, data: object, text = type) => ({ type, text, data });
const logOf = (...entries) => entries.map((events, id) => ({ id, events }));
const textsOf = ({ own, news }) => [own, news].map((events) => events.map(({ text }) => text));
const shot = (seat: number, victim: number, left: number) => [
  event('fired', { seat }, `${seat} fires`),
  event('struck', { seat: victim }),
  event('wounded', { seat: victim }, `${victim} has ${left}`),
];

test('a fighter is told who last shot them and what is left, before anyone else’s frag', () => {
  const log = logOf(shot(1, 0, 3), shot(2, 0, 1), [...shot(3, 1, 0), event('fragged', { seat: 1 })]);
  expect(textsOf(recapOf(bout, log, 0))).toEqual([['2 fires', '0 has 1'], []]);
  expect(textsOf(recapOf(bout, log, 2))).toEqual([[], ['fragged']]);
});

test('a diver’s own step is no news to them, and the flood is', () => {
  const log = logOf([event('moved', { seat: 0 }), event('slimed', { seat: 0 })], [event('flood', { level: 4 })]);
  expect(textsOf(recapOf(dive, log, 0))).toEqual([['slimed'], ['flood']]);
  expect(textsOf(recapOf(dive, log.slice(0, 1), 0))).toEqual([['slimed'], []]);
});

/** Seat 0's trail through positions, each given as the log's length, the seat awaited and the viewer. */
const trailThrough = (log, ...positions) =>
  positions.reduce(
    (trail, [length, seat, viewer = 0]) => follow(trail, { viewer, waiting: [{ seat }] }, log.slice(0, length), 0),
    undefined,
  );
const lengthsOf = (glimpses) => glimpses.map(({ length }) => length);

test('a trail runs from a seat’s last choice, and its replay keeps to what was done to them', () => {
  const log = logOf([], [], [], [], shot(1, 0, 3), [], []);
  const trail = trailThrough(log, [1, 0], [2, 0], [3, 1], [4, 1], [5, 1], [6, 2], [7, 0]);
  expect(trail).toMatchObject({ from: 2, isAwaited: true, othersPlayed: true });
  expect(lengthsOf(highlightsOf(bout, trail, log, 0))).toEqual([4, 5]);
  expect(lengthsOf(highlightsOf(bout, trail, log, 2))).toEqual([2, 3, 4, 5, 6, 7]);
});

test('a trail holds no view of another person’s, and nothing that was undone', () => {
  const log = logOf([], [], [], []);
  const shared = trailThrough(log, [1, 0], [2, 1, 'public'], [2, 1, 1], [3, 1, 1], [4, 0, 'public'], [4, 0]);
  expect(shared.glimpses.map(({ view }) => view.viewer)).toEqual([0, 'public', 0]);
  expect(trailThrough(log, [1, 0], [2, 1], [3, 1], [1, 0])).toMatchObject({ from: 1, othersPlayed: false });
});

test('a concession outweighs the default moves that follow from it', () => {
  const log = logOf([event('concede', { seat: 1 }), event('moved', { seat: 1, how: 'spawn' })]);
  expect(textsOf(recapOf(bout, log, 0))).toEqual([[], ['concede']]);
});
