package org.quoridor.engine;

/** Why the rules do not allow what a player asked for. */
public enum Refusal {
  NOT_STARTED,
  GAME_OVER,
  NOT_YOUR_TURN,
  /** The seat has left a game of three or four. */
  ALREADY_LEFT,
  TOO_LATE_TO_ABORT,
  NOT_CLAIMABLE,
  OFF_BOARD,
  /** The pawn cannot reach that square in one turn, or the player passed with a move to make. */
  ILLEGAL_STEP,
  WALL_OVERLAPS,
  WALL_CROSSES,
  WALL_BLOCKS_PATH,
  NO_WALLS_LEFT
}
