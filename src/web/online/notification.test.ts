import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { afterEach, expect, test, vi } from 'vitest';
import { notify } from './notification.ts';

const ROOM = 'https://example.test/#/room/BCD234';

afterEach(() => vi.unstubAllGlobals());

test('a phone shows it through the service worker, and takes it down again', async () => {
  const tray = new Set();
  const registration = {
    showNotification: async (title, options) => void tray.add({ title, ...options }),
    getNotifications: async () => [...tray].map((each) => ({ ...each, close: () => tray.delete(each) })),
  };
  vi.stubGlobal('Notification', function () {
    throw new TypeError('Illegal constructor.');
  });
  vi.stubGlobal('navigator', { serviceWorker: { getRegistration: async () => registration } });
  vi.stubGlobal('location', { href: ROOM });

  const takeDown = await notify('BCD234');
  expect([...tray]).toMatchObject([{ title: 'Your turn', data: ROOM }]);
  await takeDown();
  expect(tray.size).toBe(0);
});

/** Runs the service worker's listener for an event, and gives what it waited for. */
function dispatch(type, event, scope) {
  const listeners = {};
  const self = { ...scope, addEventListener: (name, listener) => (listeners[name] = listener) };
  runInNewContext(readFileSync('src/web/public/notifications.js', 'utf8'), { self, URL });
  return new Promise((waitUntil) => listeners[type]({ ...event, waitUntil }));
}

test('a push message is shown as it was worded, and leads to its room', async () => {
  const message = { code: 'BCD234', about: 'undo', title: 'A title', body: 'A body' };
  const registration = {
    scope: 'https://example.test/',
    showNotification: (title, options) => ({ title, ...options }),
  };
  const shown = await dispatch('push', { data: { json: () => message } }, { registration });
  expect(shown).toMatchObject({ title: 'A title', body: 'A body', data: ROOM });
});

test.each([
  ['the room’s page', ['https://example.test/#/', ROOM], 'page 1'],
  ['the only page', ['https://example.test/'], 'page 0'],
  ['a new page, if none is open', [], 'a new page'],
])('a tap on it opens the room in %s', async (_, urls, expected) => {
  const clients = {
    matchAll: async () => urls.map((url, index) => ({ url, focus: vi.fn(), navigate: (to) => [`page ${index}`, to] })),
    openWindow: (to) => ['a new page', to],
  };
  const notification = { data: ROOM, close: vi.fn() };
  expect(await dispatch('notificationclick', { notification }, { clients })).toEqual([expected, ROOM]);
});
