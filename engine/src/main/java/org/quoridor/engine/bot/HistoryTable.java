package org.quoridor.engine.bot;

import java.util.Arrays;
import org.quoridor.engine.MoveCode;

/**
 * The history heuristic: which moves caused cutoffs, by seat and after each of the last two moves.
 */
final class HistoryTable {
  /** Each score saturates at this bound, so that recent results outweigh old ones. */
  static final int LIMIT = 8192;

  private static final int SEATS = 4;

  private final short[] bySeat = new short[SEATS * MoveCode.COUNT];
  private final short[] asReply = new short[MoveCode.COUNT * MoveCode.COUNT];
  private final short[] asFollowUp = new short[MoveCode.COUNT * MoveCode.COUNT];

  void clear() {
    Arrays.fill(bySeat, (short) 0);
    Arrays.fill(asReply, (short) 0);
    Arrays.fill(asFollowUp, (short) 0);
  }

  /** The move's history score, within three times {@link #LIMIT} either way. */
  int score(SearchState state, int move) {
    return bySeat[state.board().turn() * MoveCode.COUNT + move]
        + asReply[state.earlierMove(1) * MoveCode.COUNT + move]
        + asFollowUp[state.earlierMove(2) * MoveCode.COUNT + move];
  }

  void update(SearchState state, int move, int amount) {
    add(bySeat, state.board().turn() * MoveCode.COUNT + move, amount);
    add(asReply, state.earlierMove(1) * MoveCode.COUNT + move, amount);
    add(asFollowUp, state.earlierMove(2) * MoveCode.COUNT + move, amount);
  }

  private static void add(short[] scores, int index, int amount) {
    scores[index] = (short) (scores[index] + amount - scores[index] * Math.abs(amount) / LIMIT);
  }
}
