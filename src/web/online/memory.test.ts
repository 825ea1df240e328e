import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { stubStorage } from '../../../test/storage.ts';
import { UNKNOWN_ROOM } from '../../protocol/index.ts';
import { forget, keeperOf, listTickets, recall, remember } from './memory.ts';

let items: Record<string, string>;
beforeEach(() => {
  items = stubStorage();
});
afterEach(() => vi.unstubAllGlobals());

test('what version 1 stored is still there', () => {
  Object.assign(items, JSON.parse(readFileSync('test/fixtures/room/v1.json', 'utf8')));
  expect(listTickets()).toEqual([{ code: 'BCD234', token: 'AAAAAAAAAAAAAAAAAAAAAA' }]);
  expect(recall('BCD234')).toMatchObject({ seen: 12, unsent: [{ id: 'k1', command: { type: 'input' } }] });
});

test('a damaged command does not cost the seat, and a damaged room does not hide the others', () => {
  remember('BBBBBB', { token: 'b', unsent: [{ type: 'nonsense' }] });
  items['overrule-room-CCCCCC'] = '{"format":';
  expect([recall('BBBBBB'), listTickets().length]).toEqual([{ token: 'b', unsent: [] }, 1]);
});

test('with storage full, a seat lasts as long as the page', () => {
  vi.spyOn(localStorage, 'setItem').mockImplementation(() => {
    throw new Error('Quota exceeded.');
  });
  remember('DDDDDD', { token: 'd' });
  expect(recall('DDDDDD').token).toBe('d');
  forget('DDDDDD');
  expect(recall('DDDDDD')).toEqual({});
});

test('with storage forbidden, a room is still listed, and can be forgotten', () => {
  Object.defineProperty(globalThis, 'localStorage', {
    get() {
      throw new DOMException('Access is denied.', 'SecurityError');
    },
  });
  remember('FFFFFF', { token: 'f' });
  expect(listTickets()).toEqual([{ code: 'FFFFFF', token: 'f' }]);
  forget('FFFFFF');
  expect(listTickets()).toEqual([]);
});

/** A page that is open on a room. Each call changes its state. */
function openPage(code: string) {
  let state = { ...UNKNOWN_ROOM, ...recall(code) };
  const keep = keeperOf(code, state);
  return (changes: object) => keep((state = { ...state, ...changes }));
}

const join = { type: 'command', id: 'j', command: { type: 'join', name: 'Bo' } };

test('a join that waits through a reconnection is kept with the token that it will be made with', () => {
  const page = openPage('BBBBBB');
  page({ token: 'first' });
  expect(listTickets()).toEqual([]);
  page({ unsent: [join] });
  page({ token: 'second' });
  expect(recall('BBBBBB')).toEqual({ token: 'second', unsent: [join] });
});

test('a forgotten tab does not cost the seat that another tab has taken', () => {
  const [forgotten, used] = [openPage('BBBBBB'), openPage('BBBBBB')];
  forgotten({ token: 'visitor', unsent: [join] });
  used({ token: 'player', unsent: [join] });
  used({ me: { seat: 1 }, unsent: [] });
  forgotten({ me: { seat: null }, unsent: [] });
  expect(recall('BBBBBB').token).toBe('player');
});

test('a tab that slept while its link was replaced leaves the new one alone', () => {
  remember('BBBBBB', { token: 'lost' });
  const asleep = openPage('BBBBBB');
  asleep({ me: { seat: 1 } });
  remember('BBBBBB', { token: 'reissued' });
  asleep({ unsent: [join] });
  asleep({ token: 'visitor', me: undefined, unsent: [] });
  expect(recall('BBBBBB').token).toBe('reissued');
});
