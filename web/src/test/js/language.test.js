import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadLanguage, number, t } from '#client/i18n/i18n.js';

/** Loads the language in a browser that prefers these, and returns the page's root element. */
async function visit(languages, chosen) {
  const documentElement = {};
  Object.defineProperty(globalThis, 'navigator', { value: { languages }, configurable: true });
  globalThis.document = { documentElement };
  await loadLanguage(chosen);
  return documentElement;
}

test('an unknown language gets English', async () => {
  assert.deepEqual(await visit(['ja-JP']), { lang: 'en', dir: 'ltr' });
  assert.equal(t('lobby.title'), 'Play Quoridor');
});

test('the first known language wins, whatever its region', async () => {
  assert.deepEqual(await visit(['ja-JP', 'fa-AF', 'ru']), { lang: 'fa', dir: 'rtl' });
  assert.equal(number(1500), '۱۵۰۰');
});

test('a chosen language goes before those of the browser', async () => {
  assert.equal((await visit(['fa'], 'ru')).lang, 'ru');
});
