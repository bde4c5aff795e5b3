import css from '@eslint/css';
import js from '@eslint/js';
import compat from 'eslint-plugin-compat';
import es from 'eslint-plugin-es-x';
import globals from 'globals';

const CLIENT = ['src/main/**/*.js'];

/** The oldest browsers that are supported. All are from the autumn of 2021. */
const BROWSERS = ['safari 15', 'ios_saf 15', 'chrome 94', 'firefox 93'];

/** DOM members that those browsers lack and eslint-plugin-compat does not detect. */
const NEWER_MEMBERS = [
  'checkVisibility',
  'inert',
  'randomUUID',
  'requestSubmit',
  'showModal',
  'showPopover',
  'throwIfAborted',
];

export default [
  { ignores: ['target/'] },
  { files: ['**/*.js'], ...js.configs.recommended },
  {
    files: ['**/*.js'],
    rules: {
      curly: ['error', 'multi-line'],
      eqeqeq: 'error',
      'max-lines': ['error', 300],
      'max-lines-per-function': ['error', 100],
      'no-duplicate-imports': 'error',
      'no-shadow': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
  // A language file is one long table of messages.
  { files: ['**/languages/*.js'], rules: { 'max-lines': 'off' } },
  { files: ['src/test/**/*.js'], languageOptions: { globals: globals.node } },
  { files: CLIENT, ...es.configs['flat/restrict-to-es2021'] },
  {
    files: CLIENT,
    languageOptions: { globals: globals.browser },
    plugins: { compat },
    settings: { browsers: BROWSERS, 'es-x': { aggressive: true } },
    rules: {
      'compat/compat': 'error',
      // Safari 15 supports these ES2022 features. The only older syntax it lacks is lookbehind.
      'es-x/no-class-instance-fields': 'off',
      'es-x/no-class-private-fields': 'off',
      'es-x/no-class-private-methods': 'off',
      'es-x/no-class-static-fields': 'off',
      'es-x/no-regexp-lookbehind-assertions': 'error',
      // These rules also match array methods of the same name; tsc's ES2021 library covers them.
      ...Object.fromEntries(
        Object.keys(es.rules)
          .filter((name) => name.startsWith('no-iterator-prototype-'))
          .map((name) => [`es-x/${name}`, 'off']),
      ),
      'no-restricted-properties': [
        'error',
        ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({
          property,
          message: 'Text must stay text: build nodes with h().',
        })),
        ...NEWER_MEMBERS.map((property) => ({ property, message: 'Safari 15 lacks it.' })),
        { object: 'AbortSignal', message: 'Safari 15 lacks its static methods.' },
      ],
    },
  },
  {
    files: ['**/*.css'],
    language: 'css/css',
    plugins: { css },
    rules: {
      'css/no-invalid-at-rules': 'error',
      'css/no-invalid-properties': ['error', { allowUnknownVariables: true }],
      'css/use-baseline': [
        'error',
        {
          available: 2021,
          // The oldest browsers have these, apart from details that the client does not depend on.
          allowProperties: ['color-scheme', 'outline', 'paint-order'],
          allowPropertyValues: {
            'align-content': ['start'],
            'align-self': ['start'],
            'word-break': ['break-word'],
          },
        },
      ],
    },
  },
];
