package org.quoridor.matchmaking.tournament.view;

import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** A round robin's standings, with each player's pairings. */
public record CrossTable(
    @Schema(description = "The tournament's.") int version,
    @Schema(description = "The best first.") List<Row> rows) {
  /** One player. */
  @Schema(name = "CrossTableRow")
  public record Row(
      Standing standing,
      @Schema(description = "Against those in the standings, by round.") List<Cell> games) {}

  /** A pairing, as one of its players sees it. */
  @Schema(name = "CrossTableCell")
  public record Cell(
      @Schema(examples = "2") int opponentRank,
      int round,
      @Schema(enumeration = {"scheduled", "starting", "playing", "played", "forfeit", "uncounted"})
          String status,
      @Schema(nullable = true, description = "1 or 0, once there is a result that counts.")
          @Nullable Integer points,
      @Schema(nullable = true) @Nullable String gameId) {}
}
