package org.quoridor.game.puzzle;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.quoridor.engine.Move;
import org.quoridor.engine.Position;
import org.quoridor.engine.puzzle.EndgameProofs;
import org.quoridor.engine.puzzle.Puzzle;
import org.quoridor.game.domain.EngineErrors;

/**
 * How far a solver's moves have got.
 *
 * @param played their moves that were right, each with its reply if there is one
 * @param wrong the move that failed it in the position
 */
record Attempt(Status status, List<Move> played, Position position, @Nullable Move wrong) {
  enum Status {
    CONTINUE,
    SOLVED,
    FAILED
  }

  /** An illegal move is refused, and does not fail the attempt. Moves after its end are ignored. */
  static Attempt judge(Puzzle puzzle, List<Move> moves) {
    List<Move> solution = puzzle.solution();
    Position position = puzzle.position();
    int ply = 0;
    for (Move move : moves) {
      Position before = position;
      position = before.play(move).orElseThrow(refusal -> EngineErrors.of(refusal, move, before));
      if (!move.equals(solution.get(ply))) {
        return new Attempt(Status.FAILED, solution.subList(0, ply), before, move);
      }
      if (ply + 1 == solution.size()) {
        return new Attempt(Status.SOLVED, solution, position, null);
      }
      position = position.play(solution.get(ply + 1)).orElseThrow();
      ply += 2;
    }
    return new Attempt(Status.CONTINUE, solution.subList(0, ply), position, null);
  }

  Attempt givenUp() {
    return status == Status.CONTINUE ? new Attempt(Status.FAILED, played, position, null) : this;
  }

  /** The play after the wrong move, up to the opponent's goal. */
  List<Move> refutation() {
    return wrong == null ? List.of() : new EndgameProofs().refutation(position, wrong);
  }

  Optional<Move> reply() {
    return status == Status.CONTINUE && !played.isEmpty()
        ? Optional.of(played.get(played.size() - 1))
        : Optional.empty();
  }
}
