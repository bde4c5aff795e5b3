import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isDoubleClick } from '#client/ui/double-click.js';

const press = (timeStamp, clientX, pointerType = 'mouse') => ({
  timeStamp,
  clientX,
  clientY: 0,
  pointerType,
});

test('a second press is a double click only if it is soon and near', () => {
  assert.equal(isDoubleClick(press(0, 100), press(200, 103)), true);
  assert.equal(isDoubleClick(press(0, 100), press(450, 100)), false);
  assert.equal(isDoubleClick(press(0, 100), press(200, 112)), false);
  assert.equal(isDoubleClick(press(0, 100, 'touch'), press(200, 112, 'touch')), true);
});
