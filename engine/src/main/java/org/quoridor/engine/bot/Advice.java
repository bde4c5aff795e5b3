package org.quoridor.engine.bot;

import java.util.List;
import org.quoridor.engine.Move;

/**
 * The best move that a search found.
 *
 * @param score the mover's lead in steps: 30 for a won game, -30 for a lost one, else between
 * @param line the play that the search expects, starting with the move
 * @param depth the plies searched
 */
public record Advice(Move move, double score, List<Move> line, int depth) {
  /** The score of a won game. It is above every estimate. */
  public static final double DECIDED = 30;

  public Advice {
    line = List.copyOf(line);
  }
}
