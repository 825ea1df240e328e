import { networkInterfaces } from 'node:os';
import { InputError, quote } from '../kernel/index.ts';

/** A base path in one form: empty, or with a slash before and none after. */
export function tidyBasePath(typed: string): string {
  const parts = typed.split('/').filter(Boolean);
  if (parts.some((part) => !/^[\w.~-]+$/.test(part) || /^\.+$/.test(part))) {
    throw new InputError(`The base path ${quote(typed)} may hold only letters, digits, slashes and . _ ~ -`);
  }
  return parts.map((part) => `/${part}`).join('');
}

export function tidyPublicUrl(typed: string): string {
  if (!/^https?:\/\//i.test(typed) || !URL.canParse(typed)) {
    throw new InputError(`The public address ${quote(typed)} should look like https://example.org/games/.`);
  }
  const { origin, pathname } = new URL(typed);
  return origin + pathname.replace(/\/*$/, '/');
}

export function urlOf(host: string, port: number, basePath: string): string {
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}${basePath}/`;
}

/** This machine's addresses on its networks, with those that a home router gives out first. */
export function lanHosts(interfaces: ReturnType<typeof networkInterfaces> = networkInterfaces()): string[] {
  const rank = (address: string): number => ['10.', '192.168.'].findIndex((start) => address.startsWith(start));
  return Object.values(interfaces)
    .flatMap((each) => each ?? [])
    .filter(({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'))
    .map(({ address }) => address)
    .sort((a, b) => rank(b) - rank(a));
}

const LISTEN_CAUSES: Readonly<Record<string, string>> = {
  EADDRINUSE: 'that port is in use. Stop the other program, or choose another with --port',
  EACCES: 'permission is denied. Choose a port above 1023 with --port',
  EADDRNOTAVAIL: 'this machine has no such address',
  ENOTFOUND: 'there is no such host',
};

export function explainListening(error: unknown, host: string, port: number): unknown {
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (!code || !syscall) return error;
  return new InputError(`Cannot listen on ${host}:${port}: ${LISTEN_CAUSES[code] ?? code}.`, { cause: error });
}
