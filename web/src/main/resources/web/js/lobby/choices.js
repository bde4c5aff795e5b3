/** @import { Mode, Setup, TimeControl } from '../api/types.js' */
import { me } from '../api/session.js';
import { readStored, writeStored } from '../storage.js';

/**
 * The game options chosen in the lobby. A null seat means a random one, and a null queue clock the
 * server's default.
 *
 * @typedef {Setup & { level: number, seat: number | null, clock: TimeControl | null,
 *   rated: boolean, position: string, queueClock: TimeControl | null, alsoCasual: boolean }} Choices
 */

/** @type {Mode[]} */
export const MODES = ['classic', 'center', 'race'];
export const LEVELS = [1, 2, 3, 4, 5, 6];
export const DEFAULT_LEVEL = 3;

/** @type {(minutes: number, incrementSeconds: number) => TimeControl} */
const clock = (minutes, incrementSeconds) => ({ initialSeconds: minutes * 60, incrementSeconds });

/** @type {(daysPerMove: number) => TimeControl} */
const daily = (daysPerMove) => ({ ...clock(daysPerMove * 24 * 60, 0), daysPerMove });

export const LIVE_CLOCKS = [clock(1, 0), clock(3, 0), clock(5, 3), clock(10, 5), clock(30, 0)];
export const DAILY_CLOCKS = [1, 2, 3, 5, 7, 14].map(daily);
export const USUAL_DAILY_CLOCK = daily(3);

/** @returns {Choices} the saved choices, or defaults with a clock slow enough for beginners */
export const loadChoices = () => ({
  mode: 'classic',
  size: 9,
  players: 2,
  level: DEFAULT_LEVEL,
  seat: null,
  clock: clock(10, 5),
  rated: true,
  queueClock: null,
  alsoCasual: false,
  ...readStored('setup'),
  position: '',
});

/**
 * Applies and saves a change, adjusting other choices to keep the combination valid.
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
  writeStored('setup', choices);
}

const LONGEST_RATED_SECONDS = 1800;

/** @param {Setup & { clock: TimeControl | null }} game */
export function canBeRated({ mode, size, players, clock: time }) {
  if (!time || mode !== 'classic' || players !== 2 || me()?.guest !== false) return false;
  const short = time.initialSeconds <= LONGEST_RATED_SECONDS;
  return size === 9 ? short || (!!time.daysPerMove && !me()?.bot) : short && !me()?.bot;
}

/** @param {Choices} choices */
export const canQueueRated = (choices) =>
  canBeRated({ ...choices, clock: choices.queueClock ?? LIVE_CLOCKS[0] });
