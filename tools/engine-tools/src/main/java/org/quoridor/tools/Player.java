package org.quoridor.tools;

import java.time.Duration;
import org.quoridor.engine.Move;
import org.quoridor.engine.game.Game;

/** One side of a match. */
interface Player extends AutoCloseable {
  String name();

  /** A legal move for the seat whose turn it is. */
  Move move(Game game, long seed);

  /** Says how much is left on its clock for the rest of the game. */
  default void timeLeft(Duration clock) {}

  @Override
  default void close() {}
}
