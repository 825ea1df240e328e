import { PROTOCOL, RoomApi, type NewRoom, type ServerInfo } from '../../protocol/index.ts';
import { addressOf } from '../app/location.ts';
import { remember } from './memory.ts';

export const api: RoomApi = new RoomApi(new URL('.', location.href).href);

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

export function isOnLoopback(): boolean {
  return /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
}

/** A route's address for another device, which cannot use this one's name for its own machine. */
export function addressFor(route: string, server: ServerInfo | undefined): string {
  return isOnLoopback() && server?.address ? `${server.address}#${route}` : addressOf(route);
}
