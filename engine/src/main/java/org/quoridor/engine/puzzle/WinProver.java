package org.quoridor.engine.puzzle;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.quoridor.engine.Board;
import org.quoridor.engine.Move;
import org.quoridor.engine.MoveCode;
import org.quoridor.engine.Position;
import org.quoridor.engine.Route;
import org.quoridor.engine.Setup;

/**
 * Proves forced wins in a game for two with few walls in hand. It tries every move of the loser,
 * but only promising moves of the winner, so a win that it finds is certain and a failure proves
 * nothing. Not thread-safe.
 */
final class WinProver {
  /** A position's key has room for this many new walls. */
  static final int MAX_WALLS_IN_HAND = 2;

  /**
   * How many moves beyond their shortest path the winner may use, apart from detours that walls
   * force.
   */
  private static final int SPARE_MOVES = 3;

  private static final int MAX_PLY = 120;

  /** The winner gives up on a line in which they trail by more, unless they have a wall. */
  private static final int HOPELESS_DEFICIT = 1;

  private static final int TABLE_BITS = 17;
  private static final int WON = Integer.MAX_VALUE;

  private final long[] keys = new long[1 << TABLE_BITS];

  /** WON, or the most spare moves with which no win was found. */
  private final int[] results = new int[1 << TABLE_BITS];

  private final int[][] moves = new int[MAX_PLY][MoveCode.COUNT];
  private final int[] steps = new int[Board.MAX_STEPS];
  private final long[] waves = new long[Board.WAVES];
  private final Route route = new Route();
  private Board board = Position.start(Setup.STANDARD).copyOfBoard();
  private int winner;
  private long proof;
  private long nodesLeft;

  /** Sets the work that all proofs may do from now on. Once it is spent, every proof fails. */
  void allow(long nodes) {
    nodesLeft = nodes;
  }

  boolean provesWin(Position position, int seat) {
    board = position.copyOfBoard();
    winner = seat;
    proof++;
    return wins(0, SPARE_MOVES, 0);
  }

  /** After a proof that succeeded: its moves up to the goal, against the most natural defence. */
  List<Move> line() {
    List<Move> line = new ArrayList<>();
    int placed = 0;
    while (!board.onGoal(winner) && line.size() < MAX_PLY) {
      int move = board.turn() == winner ? winningMove(0, SPARE_MOVES, placed) : bestDefence();
      if (move == MoveCode.NONE) {
        break;
      }
      board.play(move);
      placed = with(placed, move);
      line.add(MoveCode.toMove(move));
    }
    return line;
  }

  private int bestDefence() {
    return listDefences(moves[0]) == 0 ? MoveCode.NONE : moves[0][0] & 0xFF;
  }

  /** {@code placed} holds the codes of the walls placed since the root, a byte each. */
  private boolean wins(int ply, int spare, int placed) {
    if (board.onGoal(winner)) {
      return true;
    }
    if (board.onGoal(1 - winner) || spare < 0 || ply == MAX_PLY || --nodesLeft < 0) {
      return false;
    }
    long key =
        (proof << 36)
            | ((long) placed << 20)
            | (board.wallsLeft(0) << 17)
            | (board.turn() << 16)
            | (board.pawn(0) << 8)
            | board.pawn(1);
    int slot = (int) ((key * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - TABLE_BITS));
    if (keys[slot] == key && results[slot] >= spare) {
      return results[slot] == WON;
    }
    boolean won =
        board.turn() == winner
            ? winningMove(ply, spare, placed) != MoveCode.NONE
            : everyMoveLoses(ply, spare, placed);
    keys[slot] = key;
    results[slot] = won ? WON : spare;
    return won;
  }

  private int winningMove(int ply, int spare, int placed) {
    int own = board.distance(winner);
    int[] options = moves[ply];
    int count = listMoves(options, true);
    int kept = 0;
    for (int i = 0; i < count; i++) {
      int move = options[i];
      int receipt = board.play(move);
      int after = board.distance(winner);
      int lead = board.distance(1 - winner) - after - 1;
      if (after == 0 || board.wallsLeft(winner) > 0 || lead >= -HOPELESS_DEFICIT) {
        int wasted = MoveCode.isWall(move) ? 0 : Math.max(0, after - own + 1);
        // Sorts by lead, the greatest first.
        options[kept++] = (-lead << 16) | (wasted << 8) | move;
      }
      board.undo(move, receipt);
    }
    Arrays.sort(options, 0, kept);
    for (int i = 0; i < kept; i++) {
      if (winsAfter(options[i] & 0xFF, ply, spare - ((options[i] >> 8) & 0xFF), placed)) {
        return options[i] & 0xFF;
      }
    }
    return MoveCode.NONE;
  }

  private boolean everyMoveLoses(int ply, int spare, int placed) {
    int count = listDefences(moves[ply]);
    for (int i = 0; i < count; i++) {
      if (!winsAfter(moves[ply][i] & 0xFF, ply, spare, placed)) {
        return false;
      }
    }
    return count > 0;
  }

  /** The loser's moves in the low bytes, the one that gains most steps first. */
  private int listDefences(int[] options) {
    int count = listMoves(options, false);
    for (int i = 0; i < count; i++) {
      int move = options[i];
      int receipt = board.play(move);
      options[i] = ((board.distance(1 - winner) - board.distance(winner)) << 8) | move;
      board.undo(move, receipt);
    }
    Arrays.sort(options, 0, count);
    return count;
  }

  private static int with(int placed, int move) {
    return MoveCode.isWall(move) ? Math.max(placed, move) | (Math.min(placed, move) << 8) : placed;
  }

  private boolean winsAfter(int move, int ply, int spare, int placed) {
    int receipt = board.play(move);
    boolean won = wins(ply + 1, spare, with(placed, move));
    board.undo(move, receipt);
    return won;
  }

  /**
   * Lists the mover's steps, and their legal walls: all, or only those that might matter at once.
   */
  private int listMoves(int[] options, boolean promisingOnly) {
    int count = board.steps(steps);
    System.arraycopy(steps, 0, options, 0, count);
    int mover = board.turn();
    if (board.wallsLeft(mover) == 0) {
      return count;
    }
    boolean filtered = promisingOnly && board.wallsLeft(1 - mover) == 0;
    if (filtered) {
      board.trace(1 - mover, waves, route);
    }
    count = addWalls(options, count, filtered ? route.cuts(true) : -1, true);
    return addWalls(options, count, filtered ? route.cuts(false) : -1, false);
  }

  private int addWalls(int[] options, int from, long wanted, boolean horizontal) {
    int count = from;
    for (long rest = wanted & board.freeSlots(horizontal); rest != 0; rest &= rest - 1) {
      int slot = Long.numberOfTrailingZeros(rest);
      if (board.distanceWith(0, slot, horizontal) != Board.NO_PATH
          && board.distanceWith(1, slot, horizontal) != Board.NO_PATH) {
        options[count++] = MoveCode.wall(slot, horizontal);
      }
    }
    return count;
  }
}
