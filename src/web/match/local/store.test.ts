import 'fake-indexeddb/auto';
import { deleteDB, openDB } from 'idb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import v1 from '../../../../test/fixtures/browser-storage/v1.indexeddb.json' with { type: 'json' };
import { toyRegistry } from '../../../../test/toy/start.ts';
import { Host } from './host.ts';
import { listMatches } from './store.ts';

beforeEach(() => deleteDB('overrule'));
afterEach(async () => {
  vi.restoreAllMocks();
  await deleteDB('overrule');
});

/** Makes a database as an earlier release left it. */
async function restore({ name, version, stores }) {
  const database = await openDB(name, version, {
    upgrade(db) {
      for (const [store, rows] of Object.entries(stores)) {
        const created = db.createObjectStore(store);
        for (const [key, value] of rows) void created.put(value, key);
      }
    },
  });
  database.close();
}

test('a database of version 1 lists its match, which plays on under its own deadline', async () => {
  await restore(v1);
  const [card] = await listMatches();
  expect(card).toMatchObject({ title: 'Tithe', names: ['Ada', 'Player 2'], result: null });

  vi.spyOn(Date, 'now').mockReturnValue(card.updated + 10_000);
  const host = await Host.open(toyRegistry, card.id, false);
  const { view, timeoutAt, log } = await host.run({ type: 'report' });
  expect([view.round, timeoutAt, log.added.length]).toEqual([
    card.round,
    card.updated + 30_000,
    v1.stores.entries.length,
  ]);

  const input = { type: 'choose', seat: 0, decision: view.decisions[0].id, choice: { type: 'bank' } };
  expect((await host.run({ type: 'submit', input })).view.round).toBe(card.round + 1);
});

test('a database from a newer release is left alone, with a reason', async () => {
  await restore({ ...v1, version: 99 });
  await expect(listMatches()).rejects.toThrow('A newer release of Overrule has stored games here.');
});
