package org.quoridor.engine.coach;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.quoridor.engine.Move;

/**
 * Why a move was worse than the best one.
 *
 * @param tip the one that the move breaks, if any
 * @param rival the seat that the tallies compare the mover with
 */
public record Explanation(
    Kind kind, @Nullable Tip tip, int rival, Tally before, Line played, Line best) {
  /** The difference that the explanation rests on. */
  public enum Kind {
    /** The best line reaches the goal, which after the played move the mover has not by then. */
    MISSED_WIN,
    /** The rival reaches their goal, which after the best move they have not by then. */
    LOST_RACE,
    /** The wall lengthens the mover's own path. */
    SELF_BLOCK,
    /** Another wall gains more steps. */
    WEAK_WALL,
    /** A step gains as much as the wall, and keeps it in hand. */
    WASTED_WALL,
    /** The wall leaves the mover at most two, and fewer than the rival has. */
    LAST_WALLS,
    /** Another step leaves a shorter path. */
    LONGER_WAY,
    /** A wall gains more than the step. */
    MISSED_WALL,
    /** The reply gains at least two steps, and the best move stands better after its own reply. */
    PUNISHED,
    /** The difference in steps or walls shows at the end of the two lines. */
    LATER,
    /** No count shows the difference. */
    ENGINE_LINE
  }

  /**
   * A move with as much of the play after it as the explanation needs, and the tally at its end.
   */
  public record Line(List<Move> moves, Tally after) {
    public Line {
      moves = List.copyOf(moves);
    }
  }
}
