/**
 * Keeps the app for offline use. A new version takes over as soon as it is stored, but reloads nothing: open pages
 * go on with their own files, which are kept until the app is next opened with no other page of it running.
 */
import { PrecacheController } from 'workbox-precaching';

declare const self: ServiceWorkerGlobalScope;

const { scope } = self.registration;
/** By scope, so that copies of the app at two paths of one host leave each other alone. */
const cacheName = `lowrez-patience ${scope}`;
const precache = new PrecacheController({ cacheName });
precache.addToCacheList(self.__WB_MANIFEST);

async function storedOrFetched(key: string, request: Request): Promise<Response> {
  const stored = await caches.match(key, { cacheName, ignoreVary: true }).catch(() => undefined);
  return stored ?? fetch(request);
}

/** `lowrez play` may have other modules each time that it is started, so while it runs, its page wins over the stored one. */
async function pageFor(key: string, request: Request): Promise<Response> {
  const isLive = (response: Response): boolean => response.ok && response.headers.has('Lowrez-Play');
  const stored = await storedOrFetched(key, request);
  const fresh = isLive(stored) ? await fetch(request).catch(() => undefined) : undefined;
  return fresh && isLive(fresh) ? fresh : stored;
}

async function dropOldVersions(event: ExtendableEvent): Promise<void> {
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  const inUse = pages.some(({ url }) => url.startsWith(scope));
  // A newer version that is on its way shares the cache.
  if (!inUse && !self.registration.installing && !self.registration.waiting) await precache.activate(event);
}

self.addEventListener('install', (event) => event.waitUntil(precache.install(event).then(() => self.skipWaiting())));

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

// What is not the app's own, such as the cabinet's settings and heartbeat, goes to the network untouched.
self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET') return;
  const [address] = request.url.split(/[?#]/);
  const isOfSomeVersion = address.startsWith(`${scope}assets/`);
  const key = precache.getCacheKeyForURL(address === scope ? 'index.html' : address) ?? (isOfSomeVersion && address);
  if (!key) return;
  if (request.mode !== 'navigate') return event.respondWith(storedOrFetched(key, request));
  // The page that is opening does not count as running until it has its answer.
  const tidied = dropOldVersions(event).catch(() => {});
  event.respondWith(tidied.then(() => pageFor(key, request)));
});
