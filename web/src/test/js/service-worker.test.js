import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';

const SOURCE = readFileSync(
  new URL('../../main/resources/web/service-worker.js', import.meta.url),
  'utf8',
);

/** Runs the worker beside tabs at these URLs, and logs what it does. */
function start(...urls) {
  const log = [];
  const listeners = {};
  const self = {
    origin: 'https://play.example',
    addEventListener: (type, listener) => (listeners[type] = listener),
    navigator: { setAppBadge: async (count) => log.push(`badge ${count}`) },
    registration: {
      showNotification: async (title, { body, tag, data }) =>
        log.push(`${title}|${body}|${tag}|${data.url}`),
    },
    clients: {
      matchAll: async () =>
        urls.map((url) => ({ url, focus: async () => log.push(`focus ${url}`) })),
      openWindow: async (url) => log.push(`open ${url}`),
    },
  };
  runInNewContext(SOURCE, { self, URL });
  const fire = (type, event) =>
    new Promise((waitUntil) => listeners[type]({ ...event, waitUntil }));
  return { log, fire };
}

test('a push is shown under its tag, and sets the badge', async () => {
  const { log, fire } = start();
  const payload = {
    title: 'Your move',
    body: '<b>',
    tag: 'a1',
    url: '/game/1',
    unread: 2,
    site: 'Club',
  };
  await fire('push', { data: { json: () => payload } });
  assert.deepEqual(log, ['Your move · Club|<b>|a1|/game/1', 'badge 2']);
});

test('a tap goes to the tab that shows its page, and leaves another game alone', async () => {
  const { log, fire } = start('https://play.example/game/1');
  for (const url of ['/game/1', '/game/2']) {
    await fire('notificationclick', { notification: { close() {}, data: { url } } });
  }
  assert.deepEqual(log, ['focus https://play.example/game/1', 'open https://play.example/game/2']);
});
