// The notification that a room is waiting for this person.
import { t } from '../app/language.ts';

export const canNotify = (): boolean => isSecureContext && 'Notification' in globalThis;

export const mayNotify = (): boolean => canNotify() && Notification.permission === 'granted';

/** Takes down what the service worker shows of a room. The next has the same tag, and would replace it in silence. */
export async function takeDown(code: string): Promise<void> {
  const registration = await navigator.serviceWorker.getRegistration();
  for (const each of (await registration?.getNotifications()) ?? []) if (each.tag.startsWith(code)) each.close();
}

/** Shows one, and returns what takes it down. */
export async function notify(code: string): Promise<() => unknown> {
  const options = { body: t('Room {code} is waiting for you.', { code }), tag: `${code} turn`, icon: 'icon-192.png' };
  try {
    const shown = new Notification(t('Your turn'), options);
    shown.onclick = () => focus();
    return () => shown.close();
  } catch {
    // Phones show a notification only through a service worker. public/notifications.js answers a tap on it.
    const registration = await navigator.serviceWorker.getRegistration();
    await registration?.showNotification(t('Your turn'), {
      ...options,
      data: new URL(`#/room/${code}`, location.href).href,
    });
    return () => takeDown(code);
  }
}
