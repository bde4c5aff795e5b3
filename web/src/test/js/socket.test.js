import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ReconnectingSocket } from '#client/api/socket.js';
import { fakeBrowser } from './fake-browser.js';

function connect(context) {
  const browser = fakeBrowser(context);
  new ReconnectingSocket(
    '/stream/socket',
    { receive() {}, onDisconnect() {}, onOpen() {} },
    browser.page.signal,
  );
  return browser;
}

test('attempts to reconnect slow down to one in two seconds, and an answer resets that', async (context) => {
  const { sockets, advanceTime } = connect(context);
  const failsAndWaits = (ms) => {
    const count = sockets.length;
    sockets.at(-1).onclose({ code: 1006 });
    advanceTime(ms - 1);
    assert.equal(sockets.length, count);
    advanceTime(1);
    assert.equal(sockets.length, count + 1);
  };
  [250, 500, 1000, 2000, 2000].forEach(failsAndWaits);
  await sockets.at(-1).receive({ type: 'ping' });
  failsAndWaits(250);
});

test('a silent connection is replaced, and the new one authenticates', async (context) => {
  const { sockets, advanceTime } = connect(context);
  await sockets[0].receive({ type: 'snapshot' });
  advanceTime(14_999);
  assert.equal(sockets[0].readyState, WebSocket.OPEN);
  advanceTime(1);
  advanceTime(250);
  await sockets[1].receive({ type: 'snapshot' });
  assert.deepEqual(sockets[1].sent, [{ type: 'auth', token: 'token' }]);
});

test('it reconnects at once when the network returns', (context) => {
  const { sockets, window } = connect(context);
  sockets[0].onclose({ code: 1006 });
  window.dispatchEvent(new Event('online'));
  assert.equal(sockets.length, 2);
});
