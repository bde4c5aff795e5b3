package org.quoridor.tools;

import org.quoridor.engine.Move;
import org.quoridor.engine.game.Game;

/** One side of a match. */
interface Player extends AutoCloseable {
  String name();

  /** A legal move for the seat whose turn it is. */
  Move move(Game game, long seed);

  @Override
  default void close() {}
}
