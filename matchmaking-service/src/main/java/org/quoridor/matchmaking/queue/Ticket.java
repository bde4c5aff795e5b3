package org.quoridor.matchmaking.queue;

import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** A ticket, as its owner sees it. */
public record Ticket(
    String id,
    @Schema(enumeration = {"searching", "matched", "cancelled", "expired"}) String status,
    @Schema(nullable = true, description = "Once matched: a game that can be fetched now.")
        @Nullable String gameId,
    @Schema(examples = "1200") long waitedMs,
    @Schema(examples = "classic") String mode,
    @Schema(examples = "9") int size,
    @Schema(examples = "2") int players,
    boolean rated,
    @Schema(nullable = true) @Nullable Integer maxRatingGap) {

  boolean searching() {
    return status.equals("searching");
  }
}
