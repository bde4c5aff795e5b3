package org.quoridor.game.view;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

/** A game, as clients see it. */
@Schema(name = "Game")
public record GameView(
    @JsonUnwrapped GameSummary summary,
    @Schema(examples = "[\"e3h\"]") List<String> walls,
    @Schema(examples = "[\"e2\", \"e3h\"]") List<String> moves,
    @Schema(
            description = "For the seat to move; empty outside play.",
            examples = "[\"d2\", \"a1h\"]")
        List<String> legalMoves,
    @Schema(examples = "e3 /  / e2 e9 / 10 9 / 1") String position,
    @Schema(examples = " /  / e1 e9 / 10 10 / 1") String startPosition,
    @Schema(description = "Who left a game of three or four, in order.")
        List<Departure> departures) {

  /** A seat's leaving, after {@code ply} moves had been played. */
  public record Departure(int seat, int ply, @Schema(examples = "timeout") String reason) {}
}
