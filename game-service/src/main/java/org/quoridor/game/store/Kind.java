package org.quoridor.game.store;

/** How a game came about. */
public enum Kind {
  QUEUE,
  /** A private table, or a rematch. */
  FRIEND,
  /** One player against bots. */
  BOT,
  /** One device: the same player has every seat. */
  LOCAL
}
