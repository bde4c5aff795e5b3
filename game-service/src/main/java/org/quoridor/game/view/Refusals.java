package org.quoridor.game.view;

import java.util.List;
import org.quoridor.common.api.ApiException;
import org.quoridor.common.api.ErrorCode;
import org.quoridor.engine.Misread;
import org.quoridor.engine.Move;
import org.quoridor.engine.Position;
import org.quoridor.engine.Refusal;

/** The engine's refusals as errors of the API, which have the same names. */
public final class Refusals {
  private Refusals() {}

  public static ApiException of(Refusal refusal) {
    return ErrorCode.valueOf(refusal.name()).error();
  }

  public static ApiException of(Misread misread) {
    boolean unreadable = misread.kind() == Misread.Kind.BAD_NOTATION;
    return (unreadable ? ErrorCode.BAD_NOTATION : ErrorCode.ILLEGAL_POSITION)
        .because(misread.message());
  }

  /** The refusal of a move, in words that name the move. */
  public static ApiException of(Refusal refusal, Move move, Position position) {
    int size = position.setup().size();
    String detail =
        switch (refusal) {
          case ILLEGAL_STEP -> illegalStep(move, position);
          case WALL_OVERLAPS -> "The wall " + move + " overlaps another.";
          case WALL_CROSSES -> "The wall " + move + " crosses another.";
          case WALL_BLOCKS_PATH -> "The wall " + move + " would leave a pawn no path to its goal.";
          case OFF_BOARD -> move + " does not lie wholly on the " + size + "x" + size + " board.";
          case NOT_YOUR_TURN -> "Seat " + position.turn() + " is to move.";
          default -> of(refusal).detail();
        };
    return ErrorCode.valueOf(refusal.name()).because(detail);
  }

  private static String illegalStep(Move move, Position position) {
    if (move.equals(Move.PASS)) {
      return "A player who has a legal move may not pass.";
    }
    List<String> steps = Views.notation(position.steps());
    return "The pawn on %s cannot go to %s. It can go to: %s."
        .formatted(
            position.pawn(position.turn()).orElseThrow(),
            move,
            steps.isEmpty() ? "no square" : String.join(", ", steps));
  }
}
