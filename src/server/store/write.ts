import type { Transaction } from 'kysely';
import type { Change } from './records.ts';
import type { Tables } from './schema.ts';

/** Keeps a statement within both databases' limits on parameters. */
export const ROWS_PER_INSERT = 100;

export function* chunks<V>(items: readonly V[], size: number): Generator<V[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}

/**
 * Writes those changes that follow on from their room's stored version, and returns them. That one condition is all
 * the ordering that several processes need. There is at most one change to a room.
 */
export async function writeChanges(trx: Transaction<Tables>, changes: readonly Change[]): Promise<Change[]> {
  const rows = changes
    .map(({ code, version, creator = '', usedAt, wakeAt, live }) => {
      return {
        code,
        version,
        creator,
        created_at: usedAt,
        used_at: usedAt,
        wake_at: wakeAt,
        live: JSON.stringify(live),
      };
    })
    // Every process locks rooms in the same order, so none can deadlock.
    .sort((a, b) => (a.code < b.code ? -1 : 1));
  const written = await trx
    .insertInto('rooms')
    .values(rows)
    .onConflict((conflict) =>
      conflict
        .column('code')
        .doUpdateSet((eb) => ({
          version: eb.ref('excluded.version'),
          used_at: eb.ref('excluded.used_at'),
          wake_at: eb.ref('excluded.wake_at'),
          live: eb.ref('excluded.live'),
        }))
        .where((eb) => eb(eb('rooms.version', '+', 1), '=', eb.ref('excluded.version'))),
    )
    .returning(['code', 'creator'])
    .execute();

  // A row without a creator was inserted by a change to a room that has been deleted since it was read.
  const ghosts = written.filter(({ creator }) => creator === '').map(({ code }) => code);
  if (ghosts.length > 0) await trx.deleteFrom('rooms').where('code', 'in', ghosts).execute();
  const codes = new Set(written.map(({ code }) => code).filter((code) => !ghosts.includes(code)));
  const accepted = changes.filter(({ code }) => codes.has(code));
  await writeParts(trx, accepted);
  return accepted;
}

async function writeParts(trx: Transaction<Tables>, changes: readonly Change[]): Promise<void> {
  for (const { code, lobby, setup, cutAfter } of changes) {
    if (lobby) {
      await trx
        .insertInto('lobbies')
        .values({ code, body: JSON.stringify(lobby) })
        .onConflict((conflict) => conflict.column('code').doUpdateSet((eb) => ({ body: eb.ref('excluded.body') })))
        .execute();
    }
    if (setup)
      await trx
        .insertInto('setups')
        .values({ code, body: JSON.stringify(setup) })
        .onConflict((conflict) => conflict.column('code').doUpdateSet((eb) => ({ body: eb.ref('excluded.body') })))
        .execute();
    if (cutAfter !== undefined) {
      await trx.deleteFrom('entries').where('code', '=', code).where('id', '>', cutAfter).execute();
    }
  }
  const entries = changes.flatMap(({ code, entries }) =>
    entries.map((entry) => ({ code, id: entry.id, body: JSON.stringify(entry) })),
  );
  for (const rows of chunks(entries, ROWS_PER_INSERT)) await trx.insertInto('entries').values(rows).execute();
}
