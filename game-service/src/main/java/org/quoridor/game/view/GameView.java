package org.quoridor.game.view;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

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
    @Schema(examples = " /  / e1 e9 / 10 10 / 1") String startPosition,
    @Schema(description = "Who left a game of three or four, in order.") List<Departure> departures,
    @Schema(
            description = "The mover's clock after each move; empty in an untimed game.",
            examples = "[180000, 180000]")
        List<Long> moveClocksMs,
    @Schema(description = "How often moves have been taken back.") int takebacks,
    @Schema(nullable = true, description = "It lapses with the next move.")
        @Nullable TakebackOffer takebackOffer) {

  /** An offer to go back to when {@code ply} moves had been played, and the seats that agree. */
  public record TakebackOffer(int ply, List<Integer> seats, boolean declined) {}

  /** A seat that left the game after {@code ply} moves. */
  public record Departure(
      int seat,
      int ply,
      @Schema(
              enumeration = {
                "goal",
                "timeout",
                "resignation",
                "abandonment",
                "move_limit",
                "adjudication",
                "no_show",
                "cancelled"
              },
              examples = "timeout")
          String reason) {}
}
