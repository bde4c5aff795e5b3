package org.quoridor.game.domain;

/** How a game came about. The API calls it the game's {@code kind}. */
public enum Source {
  QUEUE,
  CHALLENGE,
  TOURNAMENT,
  /** A private table, or a rematch. */
  FRIEND,
  /** One player against bots. */
  BOT,
  /** One device: the same player has every seat. */
  LOCAL,
  /**
   * A record that was pasted in. Its importer has the seat that they played, or else every seat.
   */
  IMPORT;

  /** Whether such games are listed publicly. A rated game is, whatever its source. */
  public boolean listed() {
    return this == QUEUE;
  }
}
