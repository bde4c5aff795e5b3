import assert from 'node:assert/strict';
import { test } from 'node:test';
import { request, subscribe } from '#client/api/connection.js';
import { IGNORE, connectingBrowser } from './fake-browser.js';

async function connect(context) {
  const browser = connectingBrowser(context);
  await browser.sockets[0].receive({ type: 'authenticated' });
  return browser;
}

const commands = (socket) => socket.sent.filter(({ type }) => type !== 'auth');

test('a subscription is made again on each connection, and ends with its page', async (context) => {
  const { sockets, page, advanceTime } = await connect(context);
  subscribe({ gameId: 'a' }, IGNORE, page.signal);
  // No answer comes, as on a connection that has died without a sign.
  advanceTime(6000);
  advanceTime(250);
  await sockets[1].receive({ type: 'authenticated' });
  page.abort();
  assert.deepEqual(commands(sockets[1]), [
    { type: 'subscribe', gameId: 'a' },
    { type: 'unsubscribe', gameId: 'a' },
  ]);
});

test('a game that the server follows and no page opens is left at once', async (context) => {
  const { sockets } = await connect(context);
  await sockets[0].receive({ type: 'snapshot', gameId: 'a', game: {} });
  assert.deepEqual(commands(sockets[0]), [{ type: 'unsubscribe', gameId: 'a' }]);
});

test("a request's error goes to it alone, even if it names a game that is open", async (context) => {
  const { sockets, page } = await connect(context);
  const heard = [];
  subscribe({ gameId: 'a' }, { ...IGNORE, receive: (message) => heard.push(message) }, page.signal);
  const refused = assert.rejects(
    request({ type: 'seek' }, () => false),
    ({ problem }) => problem.code === 'already_playing',
  );
  const { ref } = sockets[0].sent.at(-1);
  await sockets[0].receive({ type: 'error', code: 'already_playing', gameId: 'a', ref });
  await refused;
  assert.deepEqual(heard, []);
});

test('a request without an answer fails in the end', async (context) => {
  const { advanceTime } = await connect(context);
  const failed = assert.rejects(
    request({ type: 'seek' }, () => false),
    ({ problem }) => problem.code === 'network',
  );
  advanceTime(15_000);
  await failed;
});
