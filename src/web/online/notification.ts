import { t } from '../app/language.ts';

// The notification that a room is waiting for this person.

export const canNotify = (): boolean => isSecureContext && t('Notification') in globalThis;

export const mayNotify = (): boolean => canNotify() && Notification.permission === 'granted';

/**
 * Shows one, and returns what takes it down. It must come down once it is stale: the next has the same tag, and would
 * replace it in silence.
 */
export async function notify(body: string): Promise<() => void> {
  const options = { body, tag: body, icon: 'icon-192.png' };
  try {
    const shown = new Notification(t('Your turn'), options);
    shown.onclick = () => focus();
    return () => shown.close();
  } catch {
    // Phones show a notification only through a service worker. public/notification-click.js answers a tap on it.
    const registration = await navigator.serviceWorker.getRegistration();
    await registration?.showNotification(t('Your turn'), { ...options, data: location.href });
    const shown = await registration?.getNotifications({ tag: body });
    return () => shown?.forEach((each) => each.close());
  }
}
