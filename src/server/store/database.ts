import type { Kysely, Transaction } from 'kysely';
import type { Tables } from './schema.ts';

export interface RoomVersion {
  readonly code: string;
  readonly version: number;
}

export interface Watcher {
  /** Some process, perhaps this one, has changed a room. */
  changed(room: RoomVersion): void;
  /** Changes may have gone unreported. */
  missed(): void;
  /** The rooms that it has, which are asked after where the database cannot announce changes. */
  held(): readonly string[];
}

/** The little that differs between SQLite and PostgreSQL. */
export interface Database {
  readonly db: Kysely<Tables>;
  /** Whether it is known that no other server had it open when this one began. */
  readonly isAlone?: boolean;
  /** Runs queries that all see the database at one moment. */
  snapshot<V>(read: (trx: Transaction<Tables>) => Promise<V>): Promise<V>;
  /** Tells every watcher of these changes, if and when the transaction commits. Only a shared database has it. */
  announce?(trx: Transaction<Tables>, rooms: readonly RoomVersion[]): Promise<void>;
  watch?(watcher: Watcher): Promise<void>;
  close(): Promise<void>;
}
