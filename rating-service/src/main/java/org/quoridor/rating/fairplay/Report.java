package org.quoridor.rating.fairplay;

import java.time.Instant;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import org.quoridor.platform.api.WireFormat;
import org.quoridor.platform.auth.PlayerRepository;

/** A report, as its author and the admins see it. */
public record Report(
    String id,
    @Schema(description = "Who is reported.", examples = "omid") String username,
    String reporter,
    @Schema(
            enumeration = {"engine", "boosting", "stalling", "name", "other"},
            examples = "engine")
        String reason,
    @Schema(nullable = true) @Nullable String gameId,
    String text,
    Instant at,
    @Schema(description = "No admin has dealt with it yet.") boolean open) {
  static Report of(ReportEntity row, PlayerRepository players) {
    return new Report(
        row.id.toString(),
        players.get(row.playerId).username(),
        players.get(row.reporterId).username(),
        WireFormat.of(row.reason),
        row.gameId == null ? null : row.gameId.toString(),
        row.text,
        row.at,
        row.open);
  }
}
