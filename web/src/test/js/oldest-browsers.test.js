import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ESLint } from 'eslint';

const eslint = new ESLint();
const TOO_NEW = {
  js: [
    'AbortSignal.timeout(1);',
    "Object.hasOwn({}, 'a');",
    'structuredClone({});',
    'export const last = (list) => list.at(-1);',
    'export const open = (dialog) => dialog.showModal();',
    'export const pattern = /(?<=a)b/;',
    'export class A { static { alert(); } }',
    "await fetch('/');",
  ],
  css: [
    'a { height: 1svh; }',
    'a:has(b) { color: red; }',
    '@container (width > 1px) { a { color: red; } }',
    'a { color: color-mix(in srgb, red, blue); }',
  ],
};

for (const [type, samples] of Object.entries(TOO_NEW)) {
  for (const sample of samples) {
    test(`the linter refuses ${sample}`, async () => {
      const [{ messages }] = await eslint.lintText(sample, { filePath: `src/main/sample.${type}` });
      assert.match(
        messages.map(({ ruleId }) => ruleId).join(' '),
        /compat|es-x|no-restricted-properties|use-baseline/,
      );
    });
  }
}
