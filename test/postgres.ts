import { execFile, execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { chown, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { findPostgres } from '../scripts/setup/postgres.js';
import { freePort } from './free-port.ts';

/** A real PostgreSQL of one's own, in a temporary folder and on a loopback port. */
export interface Postgres {
  /** Makes an empty database, and returns its URL. */
  newDatabase(): Promise<string>;
  /** Stops it as a crash would, with no checkpoint. */
  crash(): Promise<void>;
  /** Starts it again after `crash`, on the same port. */
  recover(): Promise<void>;
  /** Stops it and deletes its folder. */
  stop(): Promise<void>;
}

/** PostgreSQL and PgBouncer refuse to run as root. */
export function owner(): { uid: number; gid: number } | undefined {
  const id = (flag: string): number => Number(execFileSync('id', [flag, 'nobody']));
  return process.getuid?.() === 0 ? { uid: id('-u'), gid: id('-g') } : undefined;
}

export async function startPostgres(): Promise<Postgres> {
  const bin = findPostgres();
  if (!bin) throw new Error('PostgreSQL is not installed. "npm test" installs it.');
  const folder = await mkdtemp(join(tmpdir(), 'overrule-postgres-'));
  const user = owner();
  if (user) await chown(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder, env: { ...process.env, LC_ALL: 'C' } };
  const flags = ['--username=overrule', '--auth=trust', '--encoding=UTF8', '--no-sync'];
  await promisify(execFile)(join(bin, 'initdb'), [...flags, folder], options);

  const port = await freePort();
  const urlOf = (name: string): string => `postgres://overrule@127.0.0.1:${port}/${name}`;
  let server: ChildProcess;
  let databases = 0;
  const abandon = (): void => void server.kill('SIGQUIT');

  async function start(): Promise<void> {
    const settings = ['-p', String(port), '-h', '127.0.0.1', '-k', ''];
    server = spawn(join(bin as string, 'postgres'), ['-D', folder, ...settings], { ...options, stdio: 'pipe' });
    process.once('exit', abandon);
    let log = '';
    await new Promise<void>((resolve, reject) => {
      server.once('exit', () => reject(new Error(`PostgreSQL did not start:\n${log}`)));
      server.stderr?.on('data', (chunk: Buffer) => {
        log = (log + chunk.toString()).slice(-4000);
        if (log.includes('ready to accept connections')) resolve();
      });
    });
  }

  async function crash(): Promise<void> {
    process.off('exit', abandon);
    if (server.kill('SIGQUIT')) await once(server, 'exit');
  }

  await start();
  return {
    crash,
    recover: start,
    async newDatabase() {
      const name = `test_${++databases}`;
      const client = new pg.Client(urlOf('postgres'));
      await client.connect();
      await client.query(`create database ${name}`).finally(() => client.end());
      return urlOf(name);
    },
    async stop() {
      await crash();
      await rm(folder, { recursive: true, force: true });
    },
  };
}
