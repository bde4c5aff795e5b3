package org.quoridor.engine;

/** Counts the sequences of legal moves to a depth: the standard check of a move generator. */
public final class Perft {
  private final Board board;
  private final int[][] targets;
  private final LegalWalls walls = new LegalWalls();

  private Perft(Position position, int depth) {
    board = position.copyOfBoard();
    targets = new int[depth + 1][Board.MAX_STEPS];
  }

  /** A won position has no moves, and a forced pass counts as one. */
  public static long count(Position position, int depth) {
    if (depth < 0) {
      throw new IllegalArgumentException("The depth cannot be negative");
    }
    return depth == 0 ? 1 : new Perft(position, depth).visit(depth);
  }

  private long visit(int depth) {
    if (board.winner() != Board.NOBODY) {
      return 0;
    }
    int steps = board.steps(targets[depth]);
    walls.find(board);
    long horizontal = walls.horizontal;
    long vertical = walls.vertical;
    int moves = steps + Long.bitCount(horizontal) + Long.bitCount(vertical);
    if (depth == 1) {
      return Math.max(moves, 1);
    }
    if (moves == 0) {
      return descend(depth);
    }
    return visitSteps(steps, depth)
        + visitWalls(horizontal, true, depth)
        + visitWalls(vertical, false, depth);
  }

  private long visitSteps(int steps, int depth) {
    int from = board.pawns[board.turn];
    long nodes = 0;
    for (int i = 0; i < steps; i++) {
      board.pawns[board.turn] = targets[depth][i];
      nodes += descend(depth);
    }
    board.pawns[board.turn] = from;
    return nodes;
  }

  private long visitWalls(long slots, boolean horizontal, int depth) {
    long nodes = 0;
    board.wallsLeft[board.turn]--;
    for (long rest = slots; rest != 0; rest &= rest - 1) {
      int slot = Long.numberOfTrailingZeros(rest);
      board.maze.toggle(slot, horizontal);
      nodes += descend(depth);
      board.maze.toggle(slot, horizontal);
    }
    board.wallsLeft[board.turn]++;
    return nodes;
  }

  private long descend(int depth) {
    int mover = board.turn;
    board.nextTurn();
    long nodes = visit(depth - 1);
    board.turn = mover;
    return nodes;
  }
}
