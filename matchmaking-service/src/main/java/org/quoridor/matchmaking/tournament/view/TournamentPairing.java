package org.quoridor.matchmaking.tournament.view;

import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Who plays or played whom in a tournament. */
public record TournamentPairing(
    @Schema(description = "0 in an arena.") int round,
    @Schema(description = "In seat order. A bye has one.") List<Opponent> players,
    @Schema(
            description =
                "It is uncounted if it was aborted or voided, ended after the tournament, or is"
                    + " that of a player who left a round robin early.",
            enumeration = {
              "scheduled",
              "starting",
              "playing",
              "played",
              "forfeit",
              "bye",
              "uncounted"
            },
            examples = "played")
        String status,
    @Schema(nullable = true, description = "The seat that got the points.")
        @Nullable Integer winner,
    @Schema(
            nullable = true,
            description = "Null until the game has started, and if none was played.")
        @Nullable String gameId) {
  /** One of a pairing's players. */
  @Schema(name = "TournamentOpponent")
  public record Opponent(
      @Schema(examples = "ada") String username,
      @Schema(nullable = true, description = "Null once the account is erased.")
          @Nullable String playerId,
      boolean guest,
      boolean bot) {}
}
