package org.quoridor.engine.bot;

import java.util.ArrayList;
import java.util.List;
import org.quoridor.engine.Move;
import org.quoridor.engine.MoveCode;

/** The triangular table of principal variations: the best line found from each ply. */
final class PrincipalVariation {
  private final int[][] moves = new int[SearchState.MAX_PLY + 1][SearchState.MAX_PLY];
  private final int[] lengths = new int[SearchState.MAX_PLY + 1];

  void clear(int ply) {
    lengths[ply] = 0;
  }

  /** The line from this ply becomes the move, and then the line from the next ply. */
  void extend(int ply, int move) {
    moves[ply][0] = move;
    System.arraycopy(moves[ply + 1], 0, moves[ply], 1, lengths[ply + 1]);
    lengths[ply] = lengths[ply + 1] + 1;
  }

  List<Move> fromRoot() {
    List<Move> line = new ArrayList<>();
    for (int i = 0; i < lengths[0]; i++) {
      line.add(MoveCode.toMove(moves[0][i]));
    }
    return line;
  }
}
