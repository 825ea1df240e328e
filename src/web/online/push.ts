// This browser's push subscription, which lets the server notify it when no page is open.
import { InputError } from '../../kernel/index.ts';
import type { Subscription, Ticket } from '../../protocol/index.ts';
import { language, t } from '../app/language.ts';
import { listTickets } from './memory.ts';
import { withUnvisitedRematches } from './rematches.ts';
import { api } from './server.ts';

export const canPush = (): boolean => 'serviceWorker' in navigator && 'PushManager' in globalThis;

async function pushManager(): Promise<PushManager | undefined> {
  return canPush() ? (await navigator.serviceWorker.getRegistration())?.pushManager : undefined;
}

export async function findSubscription(): Promise<PushSubscription | undefined> {
  return (await (await pushManager())?.getSubscription()) ?? undefined;
}

function isMadeWith({ options: { applicationServerKey } }: PushSubscription, key: string): boolean {
  const bytes = String.fromCharCode(...new Uint8Array(applicationServerKey ?? new ArrayBuffer(0)));
  return bytes === atob(key.replaceAll('-', '+').replaceAll('_', '/'));
}

/** A subscription with the server's present key. One is made if there is none. */
async function subscribe(): Promise<Subscription | undefined> {
  const [manager, { key }] = await Promise.all([pushManager(), api.push()]);
  if (!manager || !key) return undefined;
  const old = await manager.getSubscription();
  if (old && !isMadeWith(old, key)) await old.unsubscribe();
  const made = await manager.subscribe({ userVisibleOnly: true, applicationServerKey: key }).catch((cause: unknown) => {
    throw new InputError(t('This browser could not reach its push service.'), { cause });
  });
  const { keys } = made.toJSON();
  return { endpoint: made.endpoint, keys: keys as Subscription['keys'], language: language.locale };
}

/** Subscribes, and tells each of this device's rooms that could still want its player. If that fails, nothing is left. */
export async function startPushing(): Promise<void> {
  try {
    const subscription = await subscribe();
    if (!subscription) return;
    const tickets = listTickets();
    const open = (await api.summaries(tickets)).filter(({ rematch }) => !rematch).map(({ ticket }) => ticket);
    const wanted = tickets.filter((_, index) => open.includes(index));
    await Promise.all(wanted.map((ticket) => api.command(ticket, { type: 'subscribe', subscription })));
  } catch (error) {
    await stopPushing();
    throw error;
  }
}

/** The server drops the subscription when the push service tells it that this has ended. */
export async function stopPushing(): Promise<void> {
  await (await findSubscription())?.unsubscribe();
}

/** Tells a room of the subscription, if there is one. It may be new to the room, or in another language. */
export async function pushFrom(ticket: Ticket): Promise<void> {
  const subscription = (await findSubscription()) && (await subscribe());
  if (subscription) await api.command(ticket, { type: 'subscribe', subscription });
}

/** A rematch inherits the subscription, and one that has not been visited is not listed, to be forgotten in its turn. */
export async function pushNoMoreFrom(ticket: Ticket): Promise<void> {
  const subscription = await findSubscription();
  if (!subscription) return;
  for (const each of await withUnvisitedRematches(api, ticket)) {
    await api.command(each, { type: 'unsubscribe', endpoint: subscription.endpoint });
  }
}
