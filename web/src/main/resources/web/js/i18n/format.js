/** @import { GameSummary, Setup, TimeControl } from '../api/types.js' */
import { isolate, language, number, t } from './i18n.js';

/** @param {string} text */
const leftToRight = (text) => `\u2066${text}\u2069`;

/** @param {string} digits */
const localDigits = (digits) => digits.replace(/\d/g, (digit) => number(Number(digit)));

/**
 * A clock time such as 2:05, 1:00:00 or, with tenths, 0:09.4.
 *
 * @param {number} ms
 */
export function clockText(ms, { tenths = false } = {}) {
  const face = new Date(Math.max(0, ms)).toISOString().slice(11, tenths ? 21 : 19);
  return localDigits(face.replace(/^(00:)?0?/, ''));
}

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
const DAY_MS = 24 * HOUR_MS;

/** @type {Map<string, Intl.NumberFormat>} by language and unit, since clocks are drawn ten times a second */
const unitFormats = new Map();

/**
 * @param {number} count
 * @param {'day' | 'hour' | 'minute' | 'second'} unit
 */
export function unitText(count, unit) {
  const key = `${language()} ${unit}`;
  const format =
    unitFormats.get(key) ??
    new Intl.NumberFormat(language(), { style: 'unit', unit, unitDisplay: 'long' });
  unitFormats.set(key, format);
  return format.format(count);
}

/**
 * A long time in its two largest units, such as 2 days and 4 hours. Under an hour it is a clock time.
 *
 * @param {number} ms
 * @returns {string[]} one part, or two
 */
export function durationParts(ms) {
  if (ms < HOUR_MS) return [clockText(ms)];
  const [days, hours, minutes] = [
    ms / DAY_MS,
    (ms % DAY_MS) / HOUR_MS,
    (ms % HOUR_MS) / MINUTE_MS,
  ].map(Math.floor);
  return days
    ? [unitText(days, 'day'), ...(hours ? [unitText(hours, 'hour')] : [])]
    : [unitText(hours, 'hour'), ...(minutes ? [unitText(minutes, 'minute')] : [])];
}

/** @param {number} ms */
export const durationText = (ms) => durationParts(ms).join(' ');

/** @param {number} value */
export const signed = (value) =>
  leftToRight((value > 0 ? '+' : value < 0 ? '−' : '') + number(Math.abs(value)));

/**
 * @param {number} value
 * @param {boolean} provisional
 */
export const ratingText = (value, provisional) =>
  number(value) + (provisional ? t('rating.provisionalMark') : '');

/** @param {string} instant */
export const dateText = (instant) =>
  new Date(instant).toLocaleDateString(language(), { dateStyle: 'medium' });

/** @param {string} date an imported record's, which is an ISO date only if the server could read it */
export function playedOnText(date) {
  const day = new Date(`${date}T12:00`);
  const readable = /^(19|20)\d\d-\d\d-\d\d$/.test(date) && day.getDate() === Number(date.slice(8));
  return readable ? dateText(day.toISOString()) : isolate(date);
}

/** @param {string} instant shown in the reader's time zone */
export const timeText = (instant) =>
  new Date(instant).toLocaleString(language(), {
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    hour: 'numeric',
    minute: '2-digit',
  });

/** @param {number} size */
export const sizeText = (size) => `${number(size)}×${number(size)}`;

/** @param {TimeControl | null} clock */
export function timeControlText(clock) {
  if (!clock) return t('clock.untimed');
  return clock.daysPerMove
    ? t('clock.daily', { days: unitText(clock.daysPerMove, 'day') })
    : leftToRight(`${number(clock.initialSeconds / 60)}+${number(clock.incrementSeconds)}`);
}

/** @param {(string | false)[]} parts */
export const joinParts = (...parts) => parts.filter(Boolean).join(t('app.separator'));

/** @param {Setup} setup */
export const setupText = ({ mode, size, players }) =>
  joinParts(t(`mode.${mode}`), sizeText(size), players > 2 && t('setup.playerCount', { players }));

/** @param {boolean} rated */
export const ratedText = (rated) => t(rated ? 'game.rated' : 'game.casual');

/** @param {GameSummary} game */
export const gameOptionsText = (game) =>
  joinParts(
    ratedText(game.rated),
    setupText({ ...game, players: game.seats.length }),
    timeControlText(game.clock),
  );
