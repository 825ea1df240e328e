import { PROTOCOL, RoomApi, type NewRoom, type ServerInfo } from '../../protocol/index.ts';
import { inWords } from '../app/language.ts';
import { addressOf } from '../app/location.ts';
import { remember } from './memory.ts';
import { REACHES, reachOf } from './reach.ts';

export const api: RoomApi = new RoomApi(new URL('.', location.href).href, inWords);

/** The server that this app came from. There is none on a static host, or offline. */
export async function findServer(): Promise<ServerInfo | undefined> {
  const info = await api.info().catch(() => undefined);
  return info && info.protocol >= PROTOCOL ? info : undefined;
}

export function routeOfRoom(code: string, token?: string): string {
  return token === undefined ? `/room/${code}` : `/room/${code}?token=${token}`;
}

/** Makes a room that this device hosts, and returns its route. */
export async function createRoom(room: NewRoom): Promise<string> {
  const { code, token } = await api.create(room);
  remember(code, { token });
  return routeOfRoom(code);
}

/** A route's address for another device: the server's own, if more people can open that than this page's. */
export function addressFor(route: string, server: ServerInfo | undefined): string {
  const rank = (address: string): number => REACHES.indexOf(reachOf(address));
  return server?.address && rank(server.address) > rank(location.href)
    ? `${server.address}#${route}`
    : addressOf(route);
}
