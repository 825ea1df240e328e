import {
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
  type TransactionSettings,
} from 'kysely';

/** What is used of `libsql/promise`, whose own types say only `any`. */
export interface Libsql {
  readonly inTransaction?: boolean;
  prepare(query: string): Promise<Statement>;
  exec(queries: string): Promise<void>;
  close(): void;
}

interface Statement {
  readonly reader: boolean;
  columns(): { name: string }[];
  all(parameters: readonly unknown[]): Promise<Record<string, unknown>[]>;
  run(parameters: readonly unknown[]): { changes: number };
}

/**
 * Kysely's own SQLite dialect blocks, and a commit waits milliseconds for the disk. With this one it waits on libsql's
 * thread, while sockets are served. Bind only text and numbers: a boolean or a lone Buffer aborts libsql.
 */
export function libsqlDialect(libsql: Libsql, finish: () => Promise<void>): Dialect {
  return {
    createDriver: () => new OneConnection(libsql, finish),
    createAdapter: () => new TransactionalAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}

/** libsql aborts the process on text that is not UTF-8, as a damaged page may hold. So a query hands text over as bytes. */
async function prepareForBytes(libsql: Libsql, sql: string): Promise<Statement> {
  const statement = await libsql.prepare(sql);
  if (!sql.startsWith('select')) return statement;
  const columns = statement
    .columns()
    .map(({ name }) => `iif(typeof("${name}") = 'text', cast("${name}" as blob), "${name}") as "${name}"`);
  return libsql.prepare(`select ${columns.join()} from (${sql})`);
}

const UTF8 = new TextDecoder('utf-8', { fatal: true });

function decodeTexts(row: Record<string, unknown>): object {
  for (const [name, value] of Object.entries(row)) if (value instanceof ArrayBuffer) row[name] = UTF8.decode(value);
  return row;
}

/** Kysely assumes that SQLite cannot roll a schema change back. It can, so a migration is whole or not at all. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

/** Lends the connection to one user at a time, in the order that they asked. */
class OneConnection implements Driver, DatabaseConnection {
  /** libsql frees a statement only when it is collected, so each is prepared once. */
  readonly #statements = new Map<string, Statement>();
  #queue = Promise.resolve();
  #release = (): void => undefined;

  constructor(
    private readonly libsql: Libsql,
    private readonly finish: () => Promise<void>,
  ) {}

  init(): Promise<void> {
    return Promise.resolve();
  }

  async acquireConnection(): Promise<DatabaseConnection> {
    const ahead = this.#queue;
    let release = this.#release;
    this.#queue = new Promise((resolve) => (release = resolve));
    await ahead;
    this.#release = release;
    return this;
  }

  releaseConnection(): Promise<void> {
    this.#release();
    return Promise.resolve();
  }

  async executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    const statement = await this.#prepare(query.sql);
    if (statement.reader) return { rows: (await statement.all(query.parameters)).map(decodeTexts) as Row[] };
    if (!this.libsql.inTransaction) return this.#writeAlone(query);
    return { rows: [], numAffectedRows: BigInt(statement.run(query.parameters).changes) };
  }

  streamQuery(): never {
    throw new Error('Rows cannot be streamed from this database.');
  }

  /**
   * libsql does not reset a prepared statement that finds the database locked, and until then nothing can be committed.
   * So every write waits for the lock here, where a failure leaves no statement behind.
   */
  async beginTransaction(_connection: DatabaseConnection, { accessMode }: TransactionSettings): Promise<void> {
    if (accessMode === 'read only') (await this.#prepare('begin')).run([]);
    else await this.libsql.exec('begin immediate');
  }

  commitTransaction(): Promise<void> {
    return this.libsql.exec('commit');
  }

  /** After some faults, such as a full disk, SQLite has rolled back by itself. */
  async rollbackTransaction(): Promise<void> {
    if (this.libsql.inTransaction) await this.libsql.exec('rollback');
  }

  async destroy(): Promise<void> {
    await this.acquireConnection();
    try {
      await this.finish();
    } finally {
      this.libsql.close();
      this.#release();
    }
  }

  async #prepare(sql: string): Promise<Statement> {
    const statement = this.#statements.get(sql) ?? (await prepareForBytes(this.libsql, sql));
    this.#statements.set(sql, statement);
    return statement;
  }

  async #writeAlone<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    await this.beginTransaction(this, {});
    try {
      const result = await this.executeQuery<Row>(query);
      await this.commitTransaction();
      return result;
    } catch (error) {
      await this.rollbackTransaction();
      throw error;
    }
  }
}
