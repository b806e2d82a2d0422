// Serves the page's own files from a cache, and leaves every call to the API alone.
// scripts/service-worker.js defines FILES, from each path to its hash, and VERSION.
/* global FILES, VERSION */
const PREFIX = 'rainforest-page-';
const CACHE = PREFIX + VERSION;
const HOME = '/';
const NAMED_BY_CONTENTS = /^\/(_next\/static|worker)\//;
/** Leaves the browser connections for the page itself. */
const DOWNLOADS_AT_ONCE = 3;
const API_PATHS = [
  '/graphql',
  '/shelves/*',
  '/blobs/*',
  '/changes/*',
  '/ticket',
  '/free/*',
  '/boxes/*',
  '/crowds/*',
  '/covers/*',
  '/uploads*',
];
const files = new Map(FILES);

/** Fails if the server changes version meanwhile, so a cache never mixes two. */
async function install() {
  const cache = await caches.open(CACHE);
  const store = (path) => cache.add(new Request(path, { integrity: files.get(path), priority: 'low' }));
  const waiting = [...files.keys()].filter((path) => path !== HOME).values();
  await Promise.all(
    Array.from({ length: DOWNLOADS_AT_ONCE }, async () => {
      for (const path of waiting) await store(path);
    }),
  );
  // Last, so that it marks a cache as whole.
  await store(HOME);
  await self.skipWaiting();
}

/** The version before stays, for tabs that still run it. */
async function activate() {
  let hasPrevious = false;
  for (const cacheName of (await caches.keys()).reverse()) {
    if (cacheName === CACHE || !cacheName.startsWith(PREFIX)) continue;
    if (!hasPrevious && (await caches.match(HOME, { cacheName, ignoreVary: true }))) hasPrevious = true;
    else await caches.delete(cacheName);
  }
  await self.clients.claim();
}

async function answer(request, path) {
  const cacheName = files.has(path) ? CACHE : undefined;
  const cached = await caches.match(path, { cacheName, ignoreVary: true });
  // A copy takes the request's address, query included, and keeps the content security policy.
  return cached ? new Response(cached.body, cached) : fetch(request);
}

/** Where the browser can, the API's calls do not wait for this worker to wake and decline them. */
async function stepAside(event) {
  await event.addRoutes?.(API_PATHS.map((urlPattern) => ({ condition: { urlPattern }, source: 'network' })));
}

self.addEventListener('install', (event) => event.waitUntil(Promise.all([stepAside(event), install()])));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('message', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('fetch', (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const isOurs = origin === location.origin && (files.has(pathname) || NAMED_BY_CONTENTS.test(pathname));
  if (isOurs && ['GET', 'HEAD'].includes(event.request.method))
    event.respondWith(answer(event.request, pathname));
});
