package org.quoridor.engine.game;

/** Where a game stands. A finished game has a winner, and an aborted one has none. */
public enum Status {
  WAITING,
  PLAYING,
  FINISHED,
  ABORTED
}
