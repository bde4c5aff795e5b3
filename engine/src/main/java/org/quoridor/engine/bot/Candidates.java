package org.quoridor.engine.bot;

import org.quoridor.engine.Board;
import org.quoridor.engine.MoveCode;

/** The moves to try at one ply, handed out best first. Its walls fit, but may seal a pawn in. */
final class Candidates {
  /** Every wall slot and every step. */
  private static final int CAPACITY = 2 * Long.SIZE + Board.MAX_STEPS;

  // Head starts in the order, on the scale of a move's history.
  private static final int FAVOURITE = 16 * History.LIMIT;
  private static final int ADVANCE = History.LIMIT;
  static final int CUTTING = History.LIMIT / 4;
  static final int QUIET = -History.LIMIT / 4;

  /** The most that one refutation adds to a move's history. */
  private static final int MAX_CREDIT = History.LIMIT / 4;

  private static final int CREDIT_PER_DEPTH = 200;

  private final Walk walk;
  private final History history;
  private final int[] steps = new int[Board.MAX_STEPS];

  // A move's rank in the order, shifted left by a byte, and then its code.
  private final int[] ranked = new int[CAPACITY];
  private int size;
  private int taken;
  private int favourite;

  Candidates(Walk walk, History history) {
    this.walk = walk;
    this.history = history;
  }

  /** Starts with the mover's steps. The favourite will come first, if it is ever added. */
  void startWithSteps(int favouriteMove) {
    size = 0;
    taken = 0;
    favourite = favouriteMove;
    Board board = walk.board();
    int count = board.steps(steps);
    for (int i = 0; i < count; i++) {
      add(steps[i], walk.route(board.turn()).passes(steps[i]) ? ADVANCE : 0);
    }
  }

  void addWalls(long slots, boolean horizontal, int headStart) {
    for (long rest = slots; rest != 0; rest &= rest - 1) {
      add(MoveCode.wall(Long.numberOfTrailingZeros(rest), horizontal), headStart);
    }
  }

  /** The favourite's slot as a set, if it is a wall of that orientation. */
  long favouriteSlot(boolean horizontal) {
    boolean matches = MoveCode.isWall(favourite) && MoveCode.isHorizontal(favourite) == horizontal;
    return matches ? 1L << MoveCode.slot(favourite) : 0;
  }

  private void add(int move, int headStart) {
    int rank = move == favourite ? FAVOURITE : headStart + history.merit(walk, move);
    ranked[size++] = rank << Byte.SIZE | move;
  }

  /** The best move not yet handed out, or NONE. Most nodes need few, so nothing is sorted. */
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

  /** Credits the last move handed out with a refutation, at the cost of those before it. */
  void refuted(int depth) {
    int amount = Math.min(MAX_CREDIT, CREDIT_PER_DEPTH * depth);
    history.credit(walk, ranked[taken - 1] & 0xFF, amount);
    for (int i = 0; i < taken - 1; i++) {
      history.credit(walk, ranked[i] & 0xFF, -amount / 2);
    }
  }
}
