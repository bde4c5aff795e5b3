import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate } from 'node:timers/promises';
import { endedSession, logOut, me, replaceSession, setSession } from '#client/api/session.js';
import { ReconnectingSocket } from '#client/api/socket.js';
import { readStored, writeStored } from '#client/storage.js';
import { fakeBrowser } from './fake-browser.js';

const tokens = (name) => ({
  accessToken: name,
  refreshToken: name,
  expiresInSeconds: 900,
  player: { id: 'me', username: 'ada' },
});

/** Starts to replace the session, and has the server revoke the old one on an open socket. */
async function revokeWhileReplacing(context) {
  const { sockets, page } = fakeBrowser(context);
  setSession(tokens('old'));
  let revoked = false;
  context.mock.method(globalThis, 'fetch', async () =>
    revoked
      ? Response.json({ code: 'invalid_refresh_token' }, { status: 401 })
      : Response.json(tokens('old')),
  );
  new ReconnectingSocket('/socket', { receive() {}, onDisconnect() {}, onOpen() {} }, page.signal);
  const [socket] = sockets;
  await socket.receive({ type: 'authenticated' });

  let replaced;
  const answer = await new Promise((asked) => {
    replaced = replaceSession(() => new Promise((resolve, reject) => asked({ resolve, reject })));
  });
  revoked = true;
  await socket.receive({ type: 'error', code: 'token_revoked' });
  return { socket, answer, replaced };
}

test('a change of password is not shown as an ended session, and sockets take the new token', async (context) => {
  const { socket, answer, replaced } = await revokeWhileReplacing(context);
  assert.equal(endedSession(), null);
  assert.equal(me().username, 'ada');

  answer.resolve(tokens('new'));
  await replaced;
  await setImmediate();
  assert.deepEqual(socket.sent.at(-1), { type: 'auth', token: 'new' });
});

test('if no new session comes, the old one is found to have ended', async (context) => {
  const { socket, answer, replaced } = await revokeWhileReplacing(context);
  answer.reject(new Error('offline'));
  await assert.rejects(replaced, /offline/);

  await socket.receive({ type: 'ping' });
  await socket.receive({ type: 'error', code: 'token_revoked' });
  assert.equal(endedSession().code, 'session_ended');
});

test('logging out leaves no lesson progress to the next person', async (context) => {
  fakeBrowser(context);
  writeStored('exercises', ['steps-1']);

  await logOut();

  assert.deepEqual(readStored('exercises'), []);
});
