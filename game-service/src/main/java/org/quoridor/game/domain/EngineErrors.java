package org.quoridor.game.domain;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.quoridor.engine.Move;
import org.quoridor.engine.NotationError;
import org.quoridor.engine.Place;
import org.quoridor.engine.Position;
import org.quoridor.engine.Refusal;
import org.quoridor.game.GameError;
import org.quoridor.platform.api.ApiException;
import org.quoridor.platform.api.ErrorCode;
import org.quoridor.platform.api.WireFormat;

/** Maps the engine's refusals to the API error codes of the same names. */
public final class EngineErrors {
  private EngineErrors() {}

  public static ErrorCode code(Refusal refusal) {
    return GameError.valueOf(refusal.name());
  }

  public static ApiException of(NotationError cause) {
    ApiException error =
        switch (cause.kind()) {
          case IMPOSSIBLE -> GameError.ILLEGAL_POSITION.because(cause.message());
          case BAD_NOTATION -> GameError.BAD_NOTATION.because(cause.message());
          default ->
              GameError.BAD_NOTATION
                  .because(cause.message())
                  .with("rule", WireFormat.of(cause.kind()));
        };
    return at(cause.place(), error);
  }

  /** Adds the fields that say which move of a record is at fault. */
  static ApiException at(@Nullable Place place, ApiException error) {
    if (place != null) {
      error.with("moveNumber", place.number()).with("move", place.typed());
      if (place.line() != null) {
        error.with("line", place.line());
      }
    }
    return error;
  }

  /** The error for a refused move, with a detail that names the move. */
  public static ApiException of(Refusal refusal, Move move, Position position) {
    return code(refusal).because(detail(refusal, move, position));
  }

  static String detail(Refusal refusal, Move move, Position position) {
    int size = position.setup().size();
    return switch (refusal) {
      case ILLEGAL_STEP -> illegalStep(move, position);
      case WALL_OVERLAPS -> "The wall " + move + " overlaps another.";
      case WALL_CROSSES -> "The wall " + move + " crosses another.";
      case WALL_BLOCKS_PATH -> "The wall " + move + " would leave a pawn no path to its goal.";
      case OFF_BOARD -> move + " does not lie wholly on the " + size + "x" + size + " board.";
      case NOT_YOUR_TURN -> "Seat " + position.turn() + " is to move.";
      default -> code(refusal).meaning();
    };
  }

  private static String illegalStep(Move move, Position position) {
    if (move.equals(Move.PASS)) {
      return "A player who has a legal move may not pass.";
    }
    List<String> steps = position.steps().stream().map(Object::toString).toList();
    return "The pawn on %s cannot go to %s. It can go to: %s."
        .formatted(
            position.pawn(position.turn()).orElseThrow(),
            move,
            steps.isEmpty() ? "no square" : String.join(", ", steps));
  }
}
