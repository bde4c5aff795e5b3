package org.quoridor.game.analysis;

import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import org.quoridor.engine.Move;
import org.quoridor.engine.game.Game;

/** The engine's move-by-move review of a game. */
public record Review(
    @Schema(enumeration = {"pending", "ready"}) String status,
    int movesDone,
    @Schema(description = "Forced passes are not reviewed.") int movesTotal,
    @Schema(description = "Empty until the review is ready.") List<ReviewedMove> moves) {

  /** One move. Scores are the mover's lead in steps. */
  public record ReviewedMove(
      @Schema(description = "Counts this move.", examples = "1") int ply,
      int seat,
      @Schema(examples = "e2") String move,
      @Schema(description = "After the move played.") double score,
      @Schema(examples = "e2") String best,
      @Schema(description = "After the best move.") double bestScore,
      @Schema(
              description = "Each seat's shortest path afterwards; null if it has left.",
              examples = "[7, 8]")
          List<@Nullable Integer> distances,
      @Schema(enumeration = {"best", "good", "inaccuracy", "mistake", "blunder"}) String label) {}

  /** The plies that a review covers, counted from 0. */
  static List<Integer> pliesOf(Game game) {
    return IntStream.range(0, game.plies().size())
        .filter(ply -> !game.plies().get(ply).move().equals(Move.PASS))
        .boxed()
        .toList();
  }
}
