// Part of the service worker. A tab that still runs an earlier version loads its screens late, by names that the
// new version has dropped. So those files are copied aside, where a route in vite.config.ts finds them.
const EARLIER = 'coldtrail-earlier-files';

async function keepEarlierFiles() {
  const name = (await caches.keys()).find((key) => key.endsWith(self.registration.scope));
  if (!self.registration.active || !name) return;
  const [current, earlier] = await Promise.all([caches.open(name), caches.open(EARLIER)]);
  for (const request of await current.keys())
    if (request.url.includes('/assets/')) await earlier.put(request, await current.match(request));
}

/** A lone tab is the one that asked for the update, and is about to reload. */
async function dropUnlessNeeded() {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  if (tabs.length <= 1) await caches.delete(EARLIER);
}

self.addEventListener('install', (event) => event.waitUntil(keepEarlierFiles()));
self.addEventListener('activate', (event) => event.waitUntil(dropUnlessNeeded()));
