import { CompiledQuery, type Transaction } from 'kysely';
import type { Change } from './records.ts';
import type { Tables } from './schema.ts';

/** Keeps a statement within both databases' limits on parameters. */
export const ROWS_PER_INSERT = 100;

export function* chunks<V>(items: readonly V[], size: number): Generator<V[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}

/** Every move runs two of these, and the query builder would take longer over each than SQLite does. */
function insertion(into: string, rows: readonly (readonly unknown[])[], ending = ''): CompiledQuery {
  let count = 0;
  const values = rows.map((row) => `(${row.map(() => `$${++count}`).join()})`);
  return CompiledQuery.raw(`insert into ${into} values ${values.join()} ${ending}`, rows.flat());
}

const ROOMS = 'rooms (code, version, creator, created_at, used_at, wake_at, live)';
const IF_IT_FOLLOWS = `on conflict (code) do update
  set version = excluded.version, used_at = excluded.used_at, wake_at = excluded.wake_at, live = excluded.live
  where rooms.version + 1 = excluded.version
  returning code, creator`;

/**
 * Writes those changes that follow on from their room's stored version, and returns them. That one condition is all
 * the ordering that several processes need. There is at most one change to a room.
 */
export async function writeChanges(trx: Transaction<Tables>, changes: readonly Change[]): Promise<Change[]> {
  const rows = changes
    // Every process locks rooms in the same order, so none can deadlock.
    .toSorted((a, b) => (a.code < b.code ? -1 : 1))
    .map(({ code, version, creator = '', usedAt, wakeAt, live }) => {
      return [code, version, creator, usedAt, usedAt, wakeAt, JSON.stringify(live)];
    });
  const { rows: written } = await trx.executeQuery<Pick<Tables['rooms'], 'code' | 'creator'>>(
    insertion(ROOMS, rows, IF_IT_FOLLOWS),
  );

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
    entries.map((entry) => [code, entry.id, JSON.stringify(entry)]),
  );
  for (const rows of chunks(entries, ROWS_PER_INSERT)) {
    await trx.executeQuery(insertion('entries (code, id, body)', rows));
  }
}
