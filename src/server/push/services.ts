import { InputError, quote } from '../../kernel/index.ts';

/** The push services of Chrome and its kin, Firefox, Safari and Edge. A leading dot stands for any subdomain. */
const KNOWN_HOSTS = ['fcm.googleapis.com', '.push.services.mozilla.com', '.push.apple.com', '.notify.windows.com'];

export const KNOWN = 'known';
const NONE = 'none';

/** What a server's owner typed, as origins and the word `known`. With nothing typed, it is that word alone. */
export function tidyPushServices(typed: readonly string[] = [KNOWN]): string[] {
  return typed.flatMap((each) => {
    const word = each.trim().toLowerCase();
    if (word === NONE) return [];
    if (word === KNOWN) return KNOWN;
    if (/^https?:\/\//.test(word) && URL.canParse(word)) return new URL(word).origin;
    throw new InputError(`The push service ${quote(each)} should be known, none, or like https://push.example.org.`);
  });
}

/** Whether a server may post to an endpoint. A client names it, so nothing else keeps the server from any address. */
export function mayPostTo(endpoint: string, services: readonly string[]): boolean {
  if (!URL.canParse(endpoint)) return false;
  const { protocol, origin, host, username, password } = new URL(endpoint);
  if (username || password || !/^https?:$/.test(protocol)) return false;
  if (services.includes(origin)) return true;
  const isKnown = KNOWN_HOSTS.some((known) => (known.startsWith('.') ? host.endsWith(known) : host === known));
  return isKnown && protocol === 'https:' && services.includes(KNOWN);
}
