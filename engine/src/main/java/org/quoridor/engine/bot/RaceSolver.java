package org.quoridor.engine.bot;

import java.util.Arrays;
import org.quoridor.engine.Board;
import org.quoridor.engine.Position;
import org.quoridor.engine.Square;

/**
 * Solves a two-player game with no walls in hand, jumps and blocking included, by retrograde
 * analysis of every reachable state.
 */
final class RaceSolver implements Search {
  private static final int SQUARES = Square.MAX_SIZE * Square.MAX_SIZE;

  /** A state is the side to move, its square, and the other side's square. */
  private static final int STATES = 2 * SQUARES * SQUARES;

  /** With one other pawn on the board: three plain steps, and two round that pawn. */
  private static final int MAX_STEPS = 5;

  /** Marks a state in which neither side can force its way past the other. */
  private static final int STANDOFF = -1;

  private final Workspace space;
  private final int[] seats;
  private final int[] successors = new int[STATES * MAX_STEPS];
  private final int[] stepCounts = new int[STATES];

  /** Plies to the end with best play: odd if the side to move wins, and even if it loses. */
  private final int[] plies = new int[STATES];

  RaceSolver(Workspace space, Position position) {
    this.space = space;
    Board board = position.copyOfBoard();
    seats = new int[] {board.turn(), board.seatAfter(board.turn())};
    Arrays.fill(plies, STANDOFF);
    solve(explore(board));
  }

  static boolean applies(Position position) {
    return position.seatsInTurnOrder().size() == 2
        && position.seatsInTurnOrder().stream().allMatch(seat -> position.wallsLeft(seat) == 0);
  }

  @Override
  public int afterFirstMove(int depth, int alpha, int beta) {
    Board board = space.state.board();
    int state = state(1, board.pawn(seats[1]), board.pawn(seats[0]));
    writeLine(state, 1);
    return scoreOfReaching(state);
  }

  /** The states that can be reached, nearest first. */
  private int[] explore(Board board) {
    int[] found = new int[STATES];
    boolean[] seen = new boolean[STATES];
    int[] steps = new int[Board.MAX_STEPS];
    found[0] = state(0, board.pawn(seats[0]), board.pawn(seats[1]));
    seen[found[0]] = true;
    int count = 1;
    for (int i = 0; i < count; i++) {
      int state = found[i];
      int side = state / (SQUARES * SQUARES);
      board.arrange(seats[side], state / SQUARES % SQUARES, seats[1 - side], state % SQUARES);
      if (board.onGoal(seats[1 - side])) {
        plies[state] = 0;
        continue;
      }
      stepCounts[state] = board.steps(steps);
      for (int step = 0; step < stepCounts[state]; step++) {
        int next = state(1 - side, state % SQUARES, steps[step]);
        successors[state * MAX_STEPS + step] = next;
        if (!seen[next]) {
          seen[next] = true;
          found[count++] = next;
        }
      }
    }
    return Arrays.copyOf(found, count);
  }

  /** Round n solves the states that end in n plies. It stops at a round that solves none. */
  private void solve(int[] states) {
    int open = states.length;
    boolean progress = true;
    for (int round = 1; progress; round++) {
      progress = false;
      int kept = 0;
      for (int i = 0; i < open; i++) {
        int state = states[i];
        if (plies[state] == STANDOFF && endsIn(state, round)) {
          plies[state] = round;
          progress = true;
        } else if (plies[state] == STANDOFF) {
          states[kept++] = state;
        }
      }
      open = kept;
    }
  }

  // A win needs one step to a lost state. A loss needs every step to lead to a won one.
  private boolean endsIn(int state, int round) {
    boolean winning = round % 2 == 1;
    for (int step = 0; step < stepCounts[state]; step++) {
      int after = plies[successors[state * MAX_STEPS + step]];
      if (winning ? after == round - 1 : after == STANDOFF || after % 2 == 0) {
        return winning;
      }
    }
    return !winning;
  }

  private int scoreOfReaching(int state) {
    if (plies[state] == STANDOFF) {
      return 0;
    }
    int win = Score.WIN - 1 - plies[state];
    return plies[state] % 2 == 0 ? win : -win;
  }

  private void writeLine(int state, int ply) {
    space.pv.clear(ply);
    if (plies[state] <= 0 || ply == SearchState.MAX_PLY) {
      return;
    }
    int best = successors[state * MAX_STEPS];
    for (int step = 1; step < stepCounts[state]; step++) {
      int next = successors[state * MAX_STEPS + step];
      best = scoreOfReaching(next) > scoreOfReaching(best) ? next : best;
    }
    writeLine(best, ply + 1);
    space.pv.extend(ply, best % SQUARES);
  }

  private static int state(int side, int moverSquare, int otherSquare) {
    return (side * SQUARES + moverSquare) * SQUARES + otherSquare;
  }
}
