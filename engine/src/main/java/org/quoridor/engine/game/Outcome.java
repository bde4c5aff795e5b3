package org.quoridor.engine.game;

import org.quoridor.engine.Refusal;

/** The result of a player's action. */
public sealed interface Outcome {
  /** The action was taken, and this is the game after it. */
  record Accepted(Game game) implements Outcome {}

  /** The action is not allowed, and nothing changed. */
  record Refused(Refusal refusal) implements Outcome {}

  /** A deadline passed before the action arrived; this is the game after that deadline. */
  record TooLate(Game game) implements Outcome {}
}
