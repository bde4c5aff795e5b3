import assert from 'node:assert/strict';
import { test } from 'node:test';
import { centerOf, parsePosition, squareAt, wallNear } from '#client/board/notation.js';
import { framesOf } from '#client/game/frames.js';

test('a position is read with its walls and the seats that have left', () => {
  assert.deepEqual(parsePosition('d4f4 / a2 / e4 - e6 / 5 6 4 / 3'), {
    pawns: ['e4', null, 'e6'],
    walls: ['d4h', 'f4h', 'a2v'],
    wallsLeft: [5, 6, 4],
    turn: 2,
  });
});

test('a square or a wall round-trips through its center', () => {
  for (const corner of ['a1', 'e5', 'h8', 'a8']) {
    assert.equal(squareAt(centerOf(corner)), corner);
    assert.equal(wallNear(centerOf(`${corner}v`), 'v', 9), `${corner}v`);
  }
});

test('a wall near the edge stays on the board', () => {
  assert.equal(wallNear({ x: -0.4, y: 8.4 }, 'h', 9), 'a8h');
  assert.equal(wallNear({ x: 6.4, y: 6 }, 'v', 7), 'f6v');
});

test('a seat that left is on the board until then, and is skipped afterwards', () => {
  const game = { startPosition: ' /  / e1 a5 e9 / 6 6 6 / 1', departures: [{ seat: 1, ply: 3 }] };
  const frames = framesOf(game, ['e2', 'c3h', 'e8', 'e3', 'e7']);
  assert.deepEqual(frames[2].pawns, ['e2', 'a5', 'e9']);
  assert.deepEqual(frames[5].pawns, ['e3', null, 'e7']);
  assert.deepEqual(frames[5].wallsLeft, [6, 5, 6]);
  assert.deepEqual(frames[5].last, { seat: 2, move: 'e7', from: 'e8' });
});
