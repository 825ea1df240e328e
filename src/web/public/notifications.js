/* global self */
// Part of the service worker. A notification's data is the address of its room.
self.addEventListener('push', (event) => {
  const { code, about, title, body } = event.data.json();
  const data = new URL(`#/room/${code}`, self.registration.scope).href;
  // A hidden page's own notification of a turn has the same tag, so the two do not both show.
  event.waitUntil(
    self.registration.showNotification(title, { body, tag: `${code} ${about}`, icon: 'icon-192.png', data }),
  );
});

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data));
});

async function open(address) {
  const pages = await self.clients.matchAll({ type: 'window' });
  // A page's `url` is the one that it was loaded at, and may not follow its route.
  const page = pages.find(({ url }) => url === address) ?? (pages.length === 1 ? pages[0] : undefined);
  if (!page) return self.clients.openWindow(address);
  await page.focus();
  return page.navigate(address);
}
