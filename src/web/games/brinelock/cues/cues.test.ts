import { expect, test } from 'vitest';
import type { GameEvent } from '../../../../kernel/index.ts';
import { cuesOf, lengthOf } from './cues.ts';

const event = (type: string, data: object, rules?: string[]): GameEvent => ({ type, text: '', data, rules });

test('a wound shows over its crew member, and paying shows nothing', () => {
  const cues = cuesOf([event('paid', { seat: 1, card: 'rest' }), event('wounded', { seat: 1, amount: 2 })]);
  expect(cues).toMatchObject([{ seat: 1, text: '2 wounds', tone: 'bad' }]);
});

test("a house rule's event that the screen has never heard of is marked in its room", () => {
  expect(cuesOf([event('eel-bite', { room: 5 }, ['eels'])])).toMatchObject([{ room: 5 }]);
});

test('the busiest tide is shown in full within five seconds', () => {
  const cues = cuesOf(Array(100).fill(event('noise', { room: 0, added: 1 })));
  expect(cues).toHaveLength(100);
  expect(lengthOf(cues)).toBeCloseTo(5000);
});
