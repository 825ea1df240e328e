import { Migrator, sql, type CreateTableBuilder, type Kysely, type Migration } from 'kysely';
import { InputError } from '../../kernel/index.ts';

export interface Tables {
  rooms: {
    code: string;
    version: number;
    creator: string;
    created_at: number;
    used_at: number;
    wake_at: number | null;
    live: string;
  };
  lobbies: { code: string; body: string };
  setups: { code: string; body: string };
  entries: { code: string; id: number; body: string };
  processes: { id: string; seen_at: number };
  settings: { name: string; body: string };
}

function partOfRoom(db: Kysely<unknown>, table: string): CreateTableBuilder<string, 'code' | 'body'> {
  return db.schema
    .createTable(table)
    .addColumn('code', 'text', (column) => column.notNull().references('rooms.code').onDelete('cascade'))
    .addColumn('body', 'text', (column) => column.notNull());
}

/** Add to these, and never change one: every released database has run it. */
const MIGRATIONS: Record<string, Migration['up']> = {
  '001-rooms': async (db: Kysely<unknown>) => {
    await db.schema
      .createTable('rooms')
      .addColumn('code', 'text', (column) => column.primaryKey())
      .addColumn('version', 'integer', (column) => column.notNull())
      .addColumn('creator', 'text', (column) => column.notNull())
      .addColumn('created_at', 'bigint', (column) => column.notNull())
      .addColumn('used_at', 'bigint', (column) => column.notNull())
      .addColumn('wake_at', 'bigint')
      .addColumn('live', 'text', (column) => column.notNull())
      .execute();
    await db.schema.createIndex('rooms_creator').on('rooms').columns(['creator', 'created_at']).execute();
    await db.schema.createIndex('rooms_wake').on('rooms').column('wake_at').where('wake_at', 'is not', null).execute();
    await partOfRoom(db, 'lobbies').addPrimaryKeyConstraint('lobbies_key', ['code']).execute();
    await partOfRoom(db, 'setups').addPrimaryKeyConstraint('setups_key', ['code']).execute();
    await partOfRoom(db, 'entries')
      .addColumn('id', 'integer', (column) => column.notNull())
      .addPrimaryKeyConstraint('entries_key', ['code', 'id'])
      .execute();
  },
  '002-processes-and-settings': async (db: Kysely<unknown>) => {
    await db.schema
      .createTable('processes')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('seen_at', 'bigint', (column) => column.notNull())
      .execute();
    await db.schema
      .createTable('settings')
      .addColumn('name', 'text', (column) => column.primaryKey())
      .addColumn('body', 'text', (column) => column.notNull())
      .execute();
  },
};

const LATER_RELEASE = 'it was last used by a later release. Update Overrule to open it';

/** Refuses a database that a later release has migrated, without writing to it. */
export async function checkRelease(db: Kysely<Tables>): Promise<void> {
  const { rows } = await sql<{ name: string }>`select name from room_migrations`.execute(db);
  if (rows.some(({ name }) => !Object.hasOwn(MIGRATIONS, name))) throw new InputError(LATER_RELEASE);
}

export async function migrate(db: Kysely<Tables>): Promise<void> {
  const migrations = Object.fromEntries(Object.entries(MIGRATIONS).map(([name, up]) => [name, { up }]));
  const { error } = await new Migrator({
    db,
    provider: { getMigrations: () => Promise.resolve(migrations) },
    migrationTableName: 'room_migrations',
    migrationLockTableName: 'room_migrations_lock',
  }).migrateToLatest();
  if (!(error instanceof Error)) return;
  if (!error.message.includes('previously executed migration')) throw error;
  throw new InputError(LATER_RELEASE);
}
