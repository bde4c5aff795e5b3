/** @import english from './languages/en.js' */
import { ApiError } from '../api/http.js';
import { site } from '../api/site.js';
import { readStored, writeStored } from '../storage.js';

/**
 * @typedef {typeof english} Messages
 * @typedef {keyof Messages} Key
 */

/** @type {Record<string, { name: string, dir: 'ltr' | 'rtl' }>} */
export const LANGUAGES = {
  en: { name: 'English', dir: 'ltr' },
  ru: { name: 'Русский', dir: 'ltr' },
  fa: { name: 'فارسی', dir: 'rtl' },
};

/** @type {Record<string, string>} */
let messages = {};
let numbers = new Intl.NumberFormat();

/** The built-in name is translated. */
export const siteName = () => (site().name === 'Quoridor' ? t('app.name') : site().name);

export const language = () => document.documentElement.lang;

/** @param {string} [chosen] defaults to the saved language, then the browser's */
export async function loadLanguage(chosen) {
  const candidates = [
    chosen,
    readStored('language'),
    ...navigator.languages.map((tag) => tag.split('-')[0]),
  ];
  const code = candidates.find((candidate) => Object.keys(LANGUAGES).includes(candidate)) ?? 'en';
  messages = (await import(`./languages/${code}.js`)).default;
  numbers = new Intl.NumberFormat(code, { useGrouping: false, maximumFractionDigits: 1 });
  document.documentElement.lang = code;
  document.documentElement.dir = LANGUAGES[code].dir;
  if (chosen) writeStored('language', chosen);
}

/** @param {number} value */
export const number = (value) => numbers.format(value);

/**
 * Wraps text in bidi isolates, so that a Persian name does not reorder an English sentence.
 *
 * @param {string} text
 */
export const isolate = (text) => `\u2068${text}\u2069`;

/**
 * @param {Key} key
 * @param {Record<string, string | number>} [values] for the message's {placeholders}
 */
export function t(key, values = {}) {
  return messages[key].replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name];
    return typeof value === 'number' ? number(value) : isolate(value);
  });
}

/**
 * Translates an error. For an unknown code, falls back to the server's message.
 *
 * @param {unknown} error
 */
export function errorText(error) {
  if (!(error instanceof ApiError)) {
    console.error(error);
    return t('error.internal_error');
  }
  const { code, rule, limit = 0, character = '', retryAfterSeconds: seconds = 0 } = error.problem;
  const { reason = '', username = '' } = error.problem;
  const key = [`error.${code}.${rule}`, `error.${code}`].find((name) => name in messages);
  const text = key ? t(/** @type {Key} */ (key), { limit, character, username }) : error.message;
  if (reason) return `${text} ${isolate(reason)}`;
  return code === 'rate_limited' && seconds > 1 ? `${text} ${t('error.wait', { seconds })}` : text;
}
