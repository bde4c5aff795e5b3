import { setImmediate } from 'node:timers/promises';
import { connectAsUser } from '#client/api/connection.js';
import { writeStored } from '#client/storage.js';

/** Fakes a logged-in browser page, with sockets and time controlled by the test. */
export function fakeBrowser(context) {
  const sockets = [];
  const window = new EventTarget();
  const page = new AbortController();
  let now = 0;
  class FakeSocket {
    static OPEN = 1;
    readyState = FakeSocket.OPEN;
    sent = [];
    #opened = false;
    constructor() {
      sockets.push(this);
    }
    send(text) {
      this.sent.push(JSON.parse(text));
    }
    close() {
      this.readyState = 3;
    }
    async receive(message) {
      if (!this.#opened) this.onopen();
      this.#opened = true;
      this.onmessage({ data: JSON.stringify(message) });
      await setImmediate();
    }
    get moves() {
      return this.sent.filter(({ type }) => type === 'move');
    }
  }
  Object.assign(globalThis, {
    WebSocket: FakeSocket,
    location: { origin: 'https://play.example' },
    document: new EventTarget(),
    addEventListener: window.addEventListener.bind(window),
  });
  writeStored('session', {
    accessToken: 'token',
    renewAt: Number.MAX_SAFE_INTEGER,
    player: { id: 'me' },
  });
  context.mock.timers.enable({ apis: ['setTimeout'] });
  context.mock.method(performance, 'now', () => now);
  // Fix the reconnect jitter at its maximum.
  context.mock.method(Math, 'random', () => 1);
  context.after(() => page.abort());
  const advanceTime = (ms) => {
    now += ms;
    context.mock.timers.tick(ms);
  };
  return { sockets, window, page, advanceTime };
}

export const IGNORE = { receive() {}, onDisconnect() {} };

/** A fake browser whose one socket is connecting. */
export function connectingBrowser(context) {
  const browser = fakeBrowser(context);
  connectAsUser(IGNORE);
  context.after(() => {
    writeStored('session', null);
    connectAsUser(IGNORE);
  });
  return browser;
}
