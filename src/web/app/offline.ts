import { toast } from '../ui/index.ts';
import { phrase, usePhrases } from './phrases.ts';
import { pluginUrls } from './plugin-list.ts';

const CHECK_EVERY_MILLISECONDS = 60 * 60 * 1000;

/**
 * Keeps a copy of the whole app for use offline, and brings in new releases. One that arrives while the app is open
 * waits to be asked for, so that no game is interrupted; the next load takes it unasked.
 */
export async function workOffline(): Promise<void> {
  // Over plain http there are no service workers, and a browser may refuse one anywhere. The app then needs the network.
  if (!('serviceWorker' in navigator)) return;
  const { serviceWorker } = navigator;
  const keep = (): void => void keepFetched().catch(() => undefined);
  serviceWorker.addEventListener('controllerchange', keep);
  if (serviceWorker.controller) keep();
  usePhrases.subscribe((now, before) => now.code !== before.code && keep());
  const registration = await serviceWorker.register('sw.js').catch(() => undefined);
  if (!registration) return;

  const update = (): void => {
    if (!registration.waiting) return location.reload();
    serviceWorker.addEventListener('controllerchange', () => location.reload());
    registration.waiting.postMessage({ type: 'SKIP_WAITING' });
  };
  const offerWhenInstalled = (): void => {
    const { installing, active } = registration;
    installing?.addEventListener('statechange', () => {
      if (installing.state !== 'installed' || !active) return;
      toast(phrase('A new version of Overrule is ready. Your games are kept.'), {
        action: { label: phrase('Update'), run: update },
      });
    });
  };
  if (registration.waiting && serviceWorker.controller) update();
  offerWhenInstalled();
  registration.addEventListener('updatefound', offerWhenInstalled);

  const check = (): void => {
    if (!document.hidden) registration.update().catch(() => undefined);
  };
  document.addEventListener('visibilitychange', check);
  setInterval(check, CHECK_EVERY_MILLISECONDS);
}

/** The worker keeps the plug-ins and catalogues that pass through it, which those of a first visit did not. */
async function keepFetched(): Promise<void> {
  const { code } = usePhrases.getState();
  const catalogues = code === 'en' ? [] : [`locales/${code}.js`, `locales/${code}-front.js`];
  await Promise.all([...catalogues, ...(await pluginUrls())].map((url) => fetch(url)));
}
