/** @import { Mode, Setup, TimeControl } from '../api/types.js' */
import { me } from '../api/session.js';
import { readStored, writeStored } from '../storage.js';

/**
 * A way to start a game. `challenge` is `friend` with the opponent already known.
 *
 * @typedef {'queue' | 'friend' | 'challenge' | 'bot' | 'local'} Way
 */

/**
 * The options of a way to play. A null seat means a random one. A null clock means none, or in the
 * queue the server's default.
 *
 * @typedef {Setup & { way: Way, level: number, seat: number | null, clock: TimeControl | null,
 *   rated: boolean, alsoCasual: boolean, listed: boolean, position: string, username: string }} Choices
 */

/** @type {Mode[]} */
export const MODES = ['classic', 'center', 'race'];
export const LEVELS = [1, 2, 3, 4, 5, 6];
export const DEFAULT_LEVEL = 1;

/** @type {(minutes: number, incrementSeconds: number) => TimeControl} */
const clock = (minutes, incrementSeconds) => ({ initialSeconds: minutes * 60, incrementSeconds });

/** @type {(daysPerMove: number) => TimeControl} */
const daily = (daysPerMove) => ({ ...clock(daysPerMove * 24 * 60, 0), daysPerMove });

export const LIVE_CLOCKS = [clock(1, 0), clock(3, 0), clock(5, 3), clock(10, 5), clock(30, 0)];
export const DAILY_CLOCKS = [1, 2, 3, 5, 7, 14].map(daily);
export const USUAL_DAILY_CLOCK = daily(3);

/**
 * @param {Way} way
 * @returns {Choices} the last ones, or defaults that suit a beginner
 */
export const loadChoices = (way) => ({
  mode: 'classic',
  size: 9,
  players: 2,
  level: DEFAULT_LEVEL,
  seat: null,
  clock: way === 'friend' || way === 'challenge' ? clock(10, 5) : null,
  rated: way === 'queue' || way === 'challenge',
  alsoCasual: false,
  listed: false,
  ...readStored('setups')?.[way],
  way,
  position: '',
  username: '',
});

/** @param {Choices} choices */
export const saveChoices = (choices) =>
  writeStored('setups', { ...readStored('setups'), [choices.way]: { ...choices, username: '' } });

/**
 * Applies a change, adjusting other choices to keep the combination valid.
 *
 * @param {Choices} choices
 * @param {Partial<Choices>} change
 */
export function choose(choices, change) {
  Object.assign(choices, change);
  if (choices.size === 7 && choices.players > 2) {
    Object.assign(choices, change.size ? { players: 2 } : { size: 9 });
  }
  if ((choices.seat ?? 0) >= choices.players) choices.seat = null;
}

const LONGEST_RATED_SECONDS = 1800;

/** @param {Setup & { clock: TimeControl | null }} game */
export function canBeRated({ mode, size, players, clock: time }) {
  if (!time || mode !== 'classic' || players !== 2 || me()?.guest !== false) return false;
  const short = time.initialSeconds <= LONGEST_RATED_SECONDS;
  return size === 9 ? short || (!!time.daysPerMove && !me()?.bot) : short && !me()?.bot;
}

/** @param {Choices} choices */
export const offersRating = (choices) =>
  choices.way === 'queue'
    ? canBeRated({ ...choices, clock: choices.clock ?? LIVE_CLOCKS[0] })
    : ['friend', 'challenge'].includes(choices.way) && canBeRated(choices);

/** @param {Choices} choices */
export const isRated = (choices) => choices.rated && offersRating(choices);

/**
 * Whether the game is offered as a challenge. Any other waits at a table, or starts at once.
 *
 * @param {Choices} choices
 */
export const isChallenge = (choices) =>
  choices.way === 'challenge' ||
  (choices.way === 'friend' &&
    choices.players === 2 &&
    (!!choices.username || choices.listed || isRated(choices)));
