// Caches index.html, so that a reload while the server is down still starts the client, which then
// retries. Scripts and styles are already in the browser's HTTP cache. It also shows pushes.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const CACHE = 'page';
// The server sends the current file under any version.
const ICON = '/static/current/icon-192.png';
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

worker.addEventListener('push', (event) => {
  const { type, title, body, tag, url, unread, site, icon } = event.data?.json() ?? {};
  // With the tag of an older banner it replaces that one, and `renotify` still makes it sound.
  const options = {
    body,
    tag,
    renotify: true,

    icon: icon ?? ICON,
    data: { type, url },
  };
  event.waitUntil(
    Promise.all([
      worker.registration.showNotification(`${title} · ${site}`, options),
      worker.navigator.setAppBadge?.(unread).catch(() => {}),
    ]),
  );
});

worker.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(openPage(new URL(event.notification.data.url, worker.origin).href));
});

/** @param {string} url a tab that shows another page is left alone, since it may be in a game */
async function openPage(url) {
  const tabs = await worker.clients.matchAll({ type: 'window', includeUncontrolled: true });
  await (tabs.find((tab) => tab.url === url)?.focus() ?? worker.clients.openWindow(url));
}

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
