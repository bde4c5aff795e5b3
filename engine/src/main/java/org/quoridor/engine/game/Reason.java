package org.quoridor.engine.game;

/** Why a game ended, or why a player left one. */
public enum Reason {
  GOAL,
  TIMEOUT,
  RESIGNATION,
  ABANDONMENT,
  MOVE_LIMIT,
  /** An admin named the winner. */
  ADJUDICATION,
  NO_SHOW,
  CANCELLED
}
