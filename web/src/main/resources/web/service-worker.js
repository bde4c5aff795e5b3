// Keeps a copy of the page, so that a reload while the server is away still opens the client,
// which then waits for the server. The page's files are in the browser's own cache already.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const CACHE = 'page';
const NOT_PAGES = /^\/(api|q|static|\.well-known)\//;

worker.addEventListener('install', (event) => {
  event.waitUntil(caches.open(CACHE).then((cache) => cache.add('/')));
});

worker.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.mode === 'navigate' && !NOT_PAGES.test(new URL(request.url).pathname)) {
    event.respondWith(page(event));
  }
});

/** @param {FetchEvent} event */
async function page(event) {
  const response = await fetch(event.request).catch(() => Response.error());
  if (response.ok) {
    const copy = response.clone();
    event.waitUntil(caches.open(CACHE).then((cache) => cache.put('/', copy)));
  }
  const away = response.type === 'error' || response.status >= 500;
  return (away && (await caches.match('/', { ignoreVary: true }))) || response;
}
