import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dailyClock, isLow, liveClockMs, pastClockMs } from '#client/game/clocks.js';
import { framesOf } from '#client/game/frames.js';

const game = {
  startPosition: ' /  / e1 e9 / 10 10 / 1',
  departures: [],
  clock: { initialSeconds: 60 },
  clockRunning: true,
  turn: 0,
  seats: [{ clockMs: 40_000 }, { clockMs: 50_000 }],
  moveClocksMs: [60_000, 60_000, 45_000, 50_000],
};

test('only the running clock of the mover counts down, and it stops at zero', () => {
  assert.equal(liveClockMs(game, 0, 1500), 38_500);
  assert.equal(liveClockMs(game, 1, 1500), 50_000);
  assert.equal(liveClockMs(game, 0, 41_000), 0);
  assert.equal(liveClockMs({ ...game, clockRunning: false }, 0, 1500), 40_000);
});

test('a replay shows each clock as its last move left it', () => {
  const frames = framesOf(game, ['e2', 'e8', 'e3', 'e7']);
  const clocksAt = (ply) => [0, 1].map((seat) => pastClockMs(game, frames.slice(0, ply + 1), seat));
  assert.deepEqual(clocksAt(0), [60_000, 60_000]);
  assert.deepEqual(clocksAt(3), [45_000, 60_000]);
  assert.deepEqual(clocksAt(4), [45_000, 50_000]);
});

test('time is low below 30 seconds, or below a sixth of a short clock', () => {
  assert.deepEqual(
    [30_000, 29_999].map((ms) => isLow(ms, { initialSeconds: 600 })),
    [false, true],
  );
  assert.deepEqual(
    [10_000, 9_999].map((ms) => isLow(ms, { initialSeconds: 60 })),
    [false, true],
  );
});

test('a daily clock uses the days of the move first, and then the reserve', () => {
  const daily = { turn: 0, seats: [{ reserveMs: 500 }, { reserveMs: 200 }] };
  assert.deepEqual(dailyClock(daily, 0, 800, null), { moveMs: 300, reserveMs: 500 });
  assert.deepEqual(dailyClock(daily, 0, 400, null), { moveMs: 0, reserveMs: 400 });
  assert.deepEqual(dailyClock(daily, 0, 800, 120), { moveMs: 120, reserveMs: 500 });
  assert.deepEqual(dailyClock(daily, 1, 500, 120), { moveMs: 300, reserveMs: 200 });
});
