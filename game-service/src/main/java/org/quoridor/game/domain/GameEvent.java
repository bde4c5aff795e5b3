package org.quoridor.game.domain;

/** What happened to a game. The writer stores, publishes and counts according to these. */
public enum GameEvent {
  CREATED,
  /** Plies were added. */
  MOVED,
  /** A seat, an offer, or the position changed, other than by a move. */
  UPDATED,
  ENDED,
  /** With {@link #ENDED}: the player who aborted had no opponent to play. */
  ABORT_EXCUSED,
  /** Its rating changes were recorded, and nothing else changed. */
  RATED,
  VOIDED,
  RESTORED
}
