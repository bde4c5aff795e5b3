package org.quoridor.engine.bot;

import org.quoridor.engine.Board;
import org.quoridor.engine.MoveCode;

/** Move ordering for one ply. Its walls are pseudo-legal: they may seal a pawn in. */
final class MovePicker {
  /** Every wall slot and every step. */
  private static final int CAPACITY = 2 * Long.SIZE + Board.MAX_STEPS;

  // Ordering bonuses, on the scale of history scores.
  private static final int HASH_MOVE = 16 * HistoryTable.LIMIT;
  private static final int ADVANCE = HistoryTable.LIMIT;
  static final int CUTTING = HistoryTable.LIMIT / 4;
  static final int QUIET = -HistoryTable.LIMIT / 4;

  /** The most that one beta cutoff adds to a move's history score. */
  private static final int MAX_CREDIT = HistoryTable.LIMIT / 4;

  private static final int CREDIT_PER_DEPTH = 200;

  private final SearchState state;
  private final HistoryTable history;
  private final int[] steps = new int[Board.MAX_STEPS];

  // Each entry is the move's ordering score, shifted left by a byte, and then its code.
  private final int[] ranked = new int[CAPACITY];
  private int size;
  private int taken;
  private int hashMove;

  MovePicker(SearchState state, HistoryTable history) {
    this.state = state;
    this.history = history;
  }

  /** Resets the list to the mover's steps. The hash move sorts first, if it is added. */
  void startWithSteps(int storedMove) {
    size = 0;
    taken = 0;
    hashMove = storedMove;
    Board board = state.board();
    int count = board.steps(steps);
    for (int i = 0; i < count; i++) {
      add(steps[i], state.route(board.turn()).passes(steps[i]) ? ADVANCE : 0);
    }
  }

  void addWalls(long slots, boolean horizontal, int bonus) {
    for (long rest = slots; rest != 0; rest &= rest - 1) {
      add(MoveCode.wall(Long.numberOfTrailingZeros(rest), horizontal), bonus);
    }
  }

  /** The hash move's slot as a bit set, if it is a wall of that orientation. */
  long hashMoveSlot(boolean horizontal) {
    boolean matches = MoveCode.isWall(hashMove) && MoveCode.isHorizontal(hashMove) == horizontal;
    return matches ? 1L << MoveCode.slot(hashMove) : 0;
  }

  private void add(int move, int bonus) {
    int rank = move == hashMove ? HASH_MOVE : bonus + history.score(state, move);
    ranked[size++] = rank << Byte.SIZE | move;
  }

  /** The best remaining move, or NONE. Selection beats sorting, as most nodes cut off early. */
  int next() {
    if (taken == size) {
      return MoveCode.NONE;
    }
    int best = ranked[taken];
    for (int i = taken + 1; i < size; i++) {
      int other = ranked[i];
      ranked[i] = Math.min(best, other);
      best = Math.max(best, other);
    }
    ranked[taken++] = best;
    return best & 0xFF;
  }

  /** Records a beta cutoff: raises the last move's history, and lowers that of earlier moves. */
  void recordCutoff(int depth) {
    int amount = Math.min(MAX_CREDIT, CREDIT_PER_DEPTH * depth);
    history.update(state, ranked[taken - 1] & 0xFF, amount);
    for (int i = 0; i < taken - 1; i++) {
      history.update(state, ranked[i] & 0xFF, -amount / 2);
    }
  }
}
