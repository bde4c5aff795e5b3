import assert from 'node:assert/strict';
import { test } from 'node:test';

import { LiveGame } from '#client/game/live-game.js';
import { connectingBrowser } from './fake-browser.js';

const GAME = {
  id: 'game',
  status: 'playing',
  version: 3,
  ply: 2,
  turn: 0,
  takebacks: 0,
  startPosition: ' /  / e1 e9 / 10 10 / 1',
  moves: ['e2', 'e8'],
  moveClocksMs: [60_000, 60_000],
  legalMoves: ['e3', 'd2'],
  departures: [],
  clock: { initialSeconds: 60 },
  clockRunning: true,
  seats: [
    { playerId: 'me', clockMs: 60_000 },
    { playerId: 'other', clockMs: 60_000 },
  ],
};

async function handshake(socket, game) {
  await socket.receive({ type: 'authenticated' });
  await socket.receive({ type: 'snapshot', gameId: game.id, game });
}

async function open(context) {
  const browser = connectingBrowser(context);

  const live = new LiveGame(GAME, browser.page.signal);
  await handshake(browser.sockets[0], GAME);
  return { ...browser, live };
}

const moved = (ply, move, legalMoves = []) => ({
  type: 'move',
  gameId: GAME.id,
  version: ply + 1,
  ply,
  seat: (ply + 1) % 2,
  turn: ply % 2,
  move,
  clocksMs: [60_000, 60_000],
  legalMoves,
});

test('the clocks are frozen while there is no connection', async (context) => {
  const { live, sockets, advanceTime } = await open(context);
  advanceTime(3000);
  sockets[0].onclose({ code: 1006 });
  advanceTime(9000);
  assert.equal(live.clockMs(0), 57_000);
});

test('a move without a connection is marked as not sent, and goes out on the next one', async (context) => {
  const { live, sockets, advanceTime } = await open(context);
  sockets[0].onclose({ code: 1006 });
  live.play('e3');
  assert.equal(live.unsent, true);
  advanceTime(250);
  await handshake(sockets[1], GAME);
  assert.deepEqual(sockets[1].moves, [
    { type: 'move', gameId: 'game', move: 'e3', ply: 2, takebacks: 0 },
  ]);
  await sockets[1].receive(moved(3, 'e3'));
  assert.equal(live.unsent, false);
});

test('an unanswered move is not sent again after it has been taken back', async (context) => {
  const { live, sockets, advanceTime } = await open(context);
  live.play('e3');
  advanceTime(3000);
  advanceTime(250);
  await handshake(sockets[1], { ...GAME, version: 5, takebacks: 1 });
  assert.deepEqual(sockets[1].moves, []);
  assert.equal(live.myTurn, true);
});

for (const [legalMoves, sent] of [
  [['e4'], ['e3', 'e4']],
  [['d3'], ['e3']],
]) {
  test(`the premove e4 is ${sent.includes('e4') ? 'played if legal' : 'dropped if illegal'}`, async (context) => {
    const { live, sockets } = await open(context);
    live.play('e3');
    await sockets[0].receive(moved(3, 'e3'));
    live.setPremove('e4');
    await sockets[0].receive(moved(4, 'e7', legalMoves));
    assert.deepEqual(
      sockets[0].moves.map(({ move }) => move),
      sent,
    );
    assert.equal(live.premove, null);
  });
}
