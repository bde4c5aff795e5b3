package org.quoridor.game.domain;

/** How a game came about. The API calls it the game's {@code kind}. */
public enum Source {
  QUEUE,
  /** A private table, or a rematch. */
  FRIEND,
  /** One player against bots. */
  BOT,
  /** One device: the same player has every seat. */
  LOCAL;

  /**
   * Whether such games are listed publicly. It depends on the source, as the list indexes have it.
   */
  public boolean listed() {
    return this == QUEUE;
  }
}
