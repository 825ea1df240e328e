import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fail, findProgram, installSystemPackages } from './shell.js';

/** Debian keeps the server's programs off the path, in a folder for each version. */
const DEBIAN = '/usr/lib/postgresql';

/** The folder of PostgreSQL's server programs. The POSTGRES_BIN variable names another. */
export function findPostgres() {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => b - a) : [];
  const { POSTGRES_BIN } = process.env;
  const candidates = [...versions.map((version) => join(DEBIAN, version, 'bin', 'postgres')), 'postgres'];
  const program = findProgram(POSTGRES_BIN ? [join(POSTGRES_BIN, 'postgres')] : candidates);
  return program && dirname(realpathSync(program));
}

export function ensurePostgres() {
  if (findPostgres()) return;
  if (process.env.POSTGRES_BIN)
    fail(`POSTGRES_BIN is set to "${process.env.POSTGRES_BIN}", which has no server in it.`);
  if (installSystemPackages(['postgresql']) && findPostgres()) return;
  fail(
    'The storage tests need PostgreSQL. Install it ("sudo apt-get install postgresql", or ' +
      '"brew install postgresql"), or set POSTGRES_BIN to the folder of its programs.',
  );
}
