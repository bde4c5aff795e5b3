/** @import { Game, ReviewedMove } from '../api/types.js' */
/** @import { Plot, Point } from '../ui/chart.js' */
import { signed } from '../i18n/format.js';
import { number, t } from '../i18n/i18n.js';
import { seatName } from '../ui/names.js';
import { leadSpans } from './lead.js';

/**
 * @typedef {Pick<Plot, 'label' | 'range' | 'tick' | 'lines' | 'bands'>
 *   & { point: (move: ReviewedMove) => Point }} ReviewPlot
 */

/** A lead of this many steps fills the graph; a forced win scores far beyond it. */
const FULL_LEAD = 8;
/** Offsets each seat's line, so that overlapping lines stay visible. */
const LINE_SPACING = 0.08;

/**
 * For two players: the first player's lead, as the engine scores it.
 *
 * @param {Game} game
 * @param {ReviewedMove[]} moves
 * @returns {ReviewPlot}
 */
export function leadPlot(game, moves) {
  /** @type {ReviewPlot['point']} */
  const point = ({ ply, seat, score }) => [
    ply,
    Math.max(-FULL_LEAD, Math.min(FULL_LEAD, seat === 1 ? -score : score)),
  ];
  return {
    label: t('review.leadOf', { name: seatName(game, 0) }),
    range: [-FULL_LEAD, FULL_LEAD],
    tick: signed,
    lines: [{ className: 'seat-0', points: [[0, 0], ...moves.map(point)], base: 0 }],
    point,
  };
}

/**
 * For three or four players: each pawn's distance to its goal, with zero at the top. The background
 * has the leader's colour.
 *
 * @param {Game} game
 * @param {ReviewedMove[]} moves
 * @returns {ReviewPlot}
 */
export function racePlot(game, moves) {
  /** @type {(move: ReviewedMove, seat: number) => Point} */
  const place = ({ ply, distances }, seat) => [ply, -(distances[seat] ?? 0) - seat * LINE_SPACING];
  const longest = Math.max(
    ...moves.flatMap(({ distances }) => distances.map((steps) => steps ?? 0)),
  );
  return {
    label: t('review.race'),
    range: [-2 * Math.ceil((longest + 0.5) / 2), 0],
    tick: (height) => number(Math.abs(height)),
    lines: game.seats
      .map((_, seat) => ({
        className: `seat-${seat}`,
        points: moves
          .filter(({ distances }) => distances[seat] !== null)
          .map((move) => place(move, seat)),
      }))
      .filter(({ points }) => points.length),
    bands: leadSpans(moves).map(({ seat, from, to }) => ({
      className: `seat-${seat}`,
      from,
      to,
      title: t('review.ahead', { name: seatName(game, seat) }),
    })),
    point: (move) => place(move, move.seat),
  };
}
