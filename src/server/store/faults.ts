// The codes are Node's, SQLite's and PostgreSQL's in turn.
const DISK_FULL = /^(ENOSPC|EDQUOT|SQLITE_FULL|SQLITE_IOERR_SHMSIZE|53100)$/;
const DAMAGE = /^(ERR_ENCODING_INVALID_ENCODED_DATA|SQLITE_(CORRUPT.*|NOTADB|IOERR_(READ|CORRUPTFS))|XX00[12])$/;

function codeOf(error: unknown): string {
  return String((error as NodeJS.ErrnoException | undefined)?.code);
}

export function isDiskFull(error: unknown): boolean {
  return DISK_FULL.test(codeOf(error));
}

/** Whether what is stored is unreadable, as against a database that is out of reach. */
export function isDamage(error: unknown): boolean {
  return DAMAGE.test(codeOf(error));
}
