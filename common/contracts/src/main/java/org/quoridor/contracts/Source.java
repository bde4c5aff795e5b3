package org.quoridor.contracts;

/** How a game came about. */
public enum Source {
  QUEUE,
  CHALLENGE,
  TOURNAMENT,
  /** A private table. */
  FRIEND,
  /** A rematch between people. */
  REMATCH,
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

  /** Whether matchmaking-service asks for such games, by {@link Event.GameProposed}. */
  public boolean proposed() {
    return this == QUEUE || this == CHALLENGE || this == TOURNAMENT;
  }

  /** The source that the API shows as the game's {@code kind}. */
  public Source shown() {
    return this == REMATCH ? FRIEND : this;
  }
}
