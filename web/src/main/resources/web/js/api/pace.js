/** @import { TimeControl } from './types.js' */

/** @param {{ clock?: TimeControl | null }} subject a game, a ticket, a challenge or a tournament */
export const isDaily = ({ clock }) => !!clock?.daysPerMove;

/** @param {{ clock?: TimeControl | null }} subject */
export const isLive = ({ clock }) => !!clock && !clock.daysPerMove;
