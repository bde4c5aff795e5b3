package org.quoridor.game.analysis;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import org.quoridor.engine.Move;
import org.quoridor.engine.MoveNotation;
import org.quoridor.engine.bot.Label;
import org.quoridor.engine.game.Game;
import org.quoridor.platform.api.WireFormat;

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
      @Schema(enumeration = {"best", "good", "inaccuracy", "mistake", "blunder"}) String label,
      @Schema(nullable = true, description = "For an inaccuracy, a mistake or a blunder.")
          @Nullable ExplanationView explanation) {
    /**
     * A review that was stored without explanations has no lines, so its mistakes are explained
     * from the two moves alone.
     */
    ReviewedMove explainedIn(Game game) {
      if (explanation != null
          || !Stream.of(Label.values())
              .anyMatch(it -> it.isMistake() && WireFormat.of(it).equals(label))) {
        return this;
      }
      return new ReviewedMove(
          ply,
          seat,
          move,
          score,
          best,
          bestScore,
          distances,
          label,
          ExplanationView.of(
              game.positionBefore(ply - 1),
              List.of(game.plies().get(ply - 1).move()),
              List.of(MoveNotation.parse(best).orElseThrow())));
    }
  }

  /** The plies that a review covers, counted from 0. */
  static List<Integer> pliesOf(Game game) {
    return IntStream.range(0, game.plies().size())
        .filter(ply -> !game.plies().get(ply).move().equals(Move.PASS))
        .boxed()
        .toList();
  }
}
