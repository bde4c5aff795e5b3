/** @import { Game } from '../api/types.js' */
/** @import { Frame } from '../board/notation.js' */
import { PASS, isWall, parsePosition } from '../board/notation.js';

/**
 * The board before the first move and after each. The moves are not validated here.
 *
 * @param {Game} game
 * @param {string[]} moves
 */
export function framesOf({ startPosition, departures }, moves) {
  /** @type {(frame: Frame, ply: number) => Frame} */
  const applyDepartures = (frame, ply) =>
    withoutSeats(
      frame,
      departures.filter((left) => left.ply <= ply).map(({ seat }) => seat),
    );
  const frames = [applyDepartures(parsePosition(startPosition), 0)];
  moves.forEach((move, ply) => frames.push(applyDepartures(applyMove(frames[ply], move), ply + 1)));
  return frames;
}

/**
 * @param {Frame} frame
 * @param {string} move
 * @returns {Frame}
 */
export function applyMove({ pawns, walls, wallsLeft, turn }, move) {
  const wall = isWall(move);
  const moved = {
    pawns: pawns.map((pawn, seat) => (seat === turn && !wall && move !== PASS ? move : pawn)),
    walls: wall ? [...walls, move] : walls,
    wallsLeft: wallsLeft.map((count, seat) => (seat === turn && wall ? count - 1 : count)),
    turn: turn + 1,
    last: { seat: turn, move, from: pawns[turn] },
  };
  return withoutSeats(moved, []);
}

/**
 * Takes these seats' pawns off, and gives the turn to the first seat that is still there.
 *
 * @param {Frame} frame
 * @param {number[]} seats
 * @returns {Frame}
 */
export function withoutSeats(frame, seats) {
  const pawns = frame.pawns.map((pawn, seat) => (seats.includes(seat) ? null : pawn));
  const inOrder = pawns.map((_, offset) => (frame.turn + offset) % pawns.length);
  return { ...frame, pawns, turn: inOrder.find((seat) => pawns[seat]) ?? 0 };
}

/**
 * The game's moves as the analysis routes take them: with departures, and without forced passes.
 *
 * @param {Game} game
 * @param {number} [plies] how many of the moves; by default all
 */
export function entriesOf({ moves, departures }, plies = moves.length) {
  return [...moves.slice(0, plies), PASS]
    .flatMap((move, ply) => [
      ...departures.filter((left) => left.ply === ply).map(({ seat }) => `out${seat + 1}`),
      move,
    ])
    .filter((entry) => entry !== PASS);
}
