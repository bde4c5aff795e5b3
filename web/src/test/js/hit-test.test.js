import assert from 'node:assert/strict';
import { test } from 'node:test';
import { premovableSteps, wallErrorCode } from '#client/board/hints.js';
import { moveAtPoint, moveForKey, draggedWall } from '#client/board/hit-test.js';
import { PITCH, Projection, SQUARE } from '#client/board/geometry.js';
import { centerOf, parsePosition } from '#client/board/notation.js';

const HALF = SQUARE / PITCH / 2;
const frame = parsePosition(' /  / e1 e9 / 10 10 / 1');
const turn = { frame, seat: 0, moves: ['d1', 'f1', 'e2', 'e2h', 'c3v'], premove: false };
const mouse = (x, y, at = turn) => moveAtPoint({ x, y }, at, 9, false);
const finger = (x, y, at = turn) => moveAtPoint({ x, y }, at, 9, true);

test('every point of a legal target square selects the step', () => {
  for (let across = -10; across <= 10; across++) {
    for (let up = -10; up <= 10; up++) {
      const [x, y] = [4 + (HALF * across) / 10, 1 + (HALF * up) / 10];
      assert.deepEqual(mouse(x, y), { move: 'e2', certain: true });
      assert.equal(finger(x, y).move, 'e2');
    }
  }
});

test('a groove selects its wall, which a touch must confirm', () => {
  assert.deepEqual(mouse(4.2, 1.5), { move: 'e2h', certain: true });
  assert.deepEqual(mouse(2.5, 2.2), { move: 'c3v', certain: true });
  assert.deepEqual(finger(4.2, 1.5), { move: 'e2h', certain: false });
});

test('a touch near a groove must confirm its step', () => {
  assert.deepEqual(finger(4, 1.38), { move: 'e2', certain: false });
  assert.deepEqual(finger(4.3, 1.3), { move: 'e2', certain: true });
  const noWalls = { ...turn, frame: { ...frame, wallsLeft: [0, 10] } };
  assert.deepEqual(finger(4, 1.45, noWalls), { move: 'e2', certain: true });
});

test('no move is selected off the board, on a plain square, or in a groove out of turn', () => {
  assert.equal(mouse(-0.6, 3), null);
  assert.equal(mouse(6, 6), null);
  assert.equal(mouse(4.2, 1.5, { ...turn, premove: true }), null);
});

test('a dragged wall stays clear of the finger from every side of the board', () => {
  for (const side of [0, 1, 2, 3]) {
    const projection = new Projection(9, side);
    for (let step = 0; step < 10; step++) {
      const point = { x: 4 + step / 10, y: 4 - step / 10 };
      const touch = projection.toSvg(point);
      const wall = (horizontal) =>
        projection.toSvg(centerOf(draggedWall(point, horizontal, projection, true)));
      assert.ok(touch.y - wall(true).y > PITCH / 2, `lying, from side ${side}`);
      assert.ok(touch.x - wall(false).x > PITCH / 2, `standing, from side ${side}`);
    }
  }
  assert.equal(draggedWall({ x: 4, y: -4 }, true, new Projection(9, 0), true), null);
});

test('arrows follow the screen, and W works in any keyboard layout', () => {
  const press = (key, code, chosen, side = 0) =>
    moveForKey({ key, code }, chosen, turn, new Projection(9, side));
  assert.equal(press('ArrowUp', 'ArrowUp', null), 'e2');
  assert.equal(press('ArrowLeft', 'ArrowLeft', null, 2), 'f1');
  assert.equal(press('ц', 'KeyW', null), 'e1h');
  assert.equal(press('w', 'KeyW', 'e1h'), 'e1v');
  assert.equal(press('x', 'KeyX', 'e1h'), undefined);
});

test('a premove may go to any open side, or over the pawn there', () => {
  const facing = parsePosition(' / d4 / e4 e5 / 9 10 / 2');
  assert.deepEqual(premovableSteps(facing, 0, 9).sort(), ['e3', 'e5', 'e6', 'f4']);
});

test('an illegal wall is given its reason', () => {
  const walled = parsePosition('d2 / c1 / e1 e9 / 9 0 / 1');
  assert.equal(wallErrorCode('e2h', walled), 'wall_overlaps');
  assert.equal(wallErrorCode('d2v', walled), 'wall_crosses');
  assert.equal(wallErrorCode('e1v', walled), 'wall_blocks_path');
  assert.equal(wallErrorCode('a5h', { ...walled, turn: 1 }), 'no_walls_left');
});
