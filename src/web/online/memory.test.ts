import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { forget, listTickets, recall, remember } from './memory.ts';

let items: Record<string, string>;
beforeEach(() => {
  items = Object.create({
    getItem: (key: string) => items[key] ?? null,
    setItem: (key: string, value: string) => (items[key] = value),
    removeItem: (key: string) => Reflect.deleteProperty(items, key),
  });
  vi.stubGlobal('localStorage', items);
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
