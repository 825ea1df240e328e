// The programs that a server is tested behind.
import { fail, findProgram, installSystemPackages } from './shell.js';

/** Debian puts PgBouncer where only root's path finds it. */
export const findPgBouncer = () => findProgram(['pgbouncer', '/usr/sbin/pgbouncer']);
export const findCaddy = () => findProgram(['caddy']);

export function ensureHostingPrograms() {
  const finders = Object.entries({ caddy: findCaddy, pgbouncer: findPgBouncer });
  const missing = () => finders.flatMap(([name, find]) => (find() ? [] : name));
  if (missing().length > 0) installSystemPackages(missing());
  const names = missing().join(' ');
  if (names) fail(`The hosting tests need ${names}: "sudo apt-get install ${names}", or "brew install ${names}".`);
}
