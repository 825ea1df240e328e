import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findPgBouncer } from '../scripts/setup/hosting.js';
import { scratch } from './cli.ts';
import { freePort } from './free-port.ts';
import { owner } from './postgres.ts';
import { start } from './process.ts';

/** Puts a real PgBouncer before one of the tests' databases until the test ends, and gives the URL through it. */
export async function behindPgBouncer(database: string, mode: 'session' | 'transaction'): Promise<string> {
  const url = new URL(database);
  const folder = scratch();
  const port = await freePort();
  chmodSync(folder, 0o755);
  writeFileSync(join(folder, 'users'), `"${url.username}" ""\n`);
  const settings = [
    '[databases]',
    `* = host=${url.hostname} port=${url.port}`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = trust',
    'auth_file = users',
    `pool_mode = ${mode}`,
    `default_pool_size = ${mode === 'session' ? 22 : 3}`,
  ];
  writeFileSync(join(folder, 'pgbouncer.ini'), settings.join('\n'));
  await start(findPgBouncer(), ['pgbouncer.ini'], { ...owner(), cwd: folder }).printed(/process up/);
  url.port = String(port);
  return url.href;
}
