import { useEffect, useSyncExternalStore, type ReactElement } from 'react';
import { report, Switch, toast, useTabAlert } from '../ui/index.ts';
import { useProfile } from './profile.ts';

const CAN_NOTIFY = isSecureContext && 'Notification' in window;

function onVisibility(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

export function useIsVisible(): boolean {
  return useSyncExternalStore(onVisibility, () => !document.hidden);
}

/** Says "Your turn" in the tab's title while `where` is given, and once in a notification if the page is hidden. */
export function useAttention(where: string | undefined): void {
  useEffect(() => {
    if (where === undefined) return;
    useTabAlert.setState('Your turn');
    if (document.hidden && useProfile.getState().notify && CAN_NOTIFY && Notification.permission === 'granted') {
      notify(where).catch(report);
    }
    return () => useTabAlert.setState('');
  }, [where]);
}

async function notify(body: string): Promise<void> {
  const options = { body, tag: body, icon: 'icon.svg' };
  try {
    new Notification('Your turn', options).onclick = () => focus();
  } catch {
    // Phones show a notification only through a service worker.
    await (await navigator.serviceWorker.getRegistration())?.showNotification('Your turn', options);
  }
}

export function NotifySwitch(): ReactElement | null {
  const wanted = useProfile((profile) => profile.notify);
  if (!CAN_NOTIFY) return null;
  const change = async (on: boolean): Promise<void> => {
    const allowed = on && (await Notification.requestPermission()) === 'granted';
    if (on && !allowed) toast('This browser blocks notifications from this site. Its settings can allow them.');
    useProfile.setState({ notify: allowed });
  };
  return (
    <Switch label="Notify me of my turn" value={wanted} onChange={(on) => void change(on).catch(report)}>
      It works while this page is open in the background.
    </Switch>
  );
}
