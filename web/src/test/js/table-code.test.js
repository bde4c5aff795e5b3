import assert from 'node:assert/strict';
import { test } from 'node:test';
import { tableCode } from '#client/lobby/table-code.js';

for (const typed of [
  'AB12CD',
  ' AB12CD ',
  'https://play.example/t/AB12CD',
  'play.example/t/AB12CD/?from=chat#top',
]) {
  test(`the code is found in "${typed}"`, () => assert.equal(tableCode(typed), 'AB12CD'));
}
