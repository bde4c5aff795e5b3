// Caches index.html, so that a reload while the server is down still starts the client, which then
// retries. Scripts and styles are already in the browser's HTTP cache.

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
  const serverDown = response.type === 'error' || response.status >= 500;
  return (serverDown && (await caches.match('/', { ignoreVary: true }))) || response;
}
