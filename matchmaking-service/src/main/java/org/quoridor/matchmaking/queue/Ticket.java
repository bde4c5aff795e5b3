package org.quoridor.matchmaking.queue;

import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import org.quoridor.matchmaking.match.ClockView;

/** A ticket, as its owner sees it. */
public record Ticket(
    String id,
    @Schema(enumeration = {"searching", "matched", "cancelled", "expired"}) String status,
    @Schema(nullable = true, description = "Once matched: a game that can be fetched now.")
        @Nullable String gameId,
    @Schema(examples = "1200") long waitedMs,
    @Schema(
            enumeration = {"classic", "center", "race"},
            examples = "classic")
        String mode,
    @Schema(examples = "9") int size,
    @Schema(examples = "2") int players,
    @Schema(description = "Once matched: whether the game is.") boolean rated,
    @Schema(nullable = true) @Nullable Integer maxRatingGap,
    ClockView clock,
    boolean alsoCasual,
    @Schema(description = "An admin has paused the queue. The ticket keeps its place.")
        boolean paused,
    @Schema(
            description =
                "A bot of about the player's strength, to offer after 15 s without a match.",
            examples = "3")
        int botLevel,
    @Schema(description = "The owner has waited alone, and people who are away were told of it.")
        boolean othersCalled) {

  boolean searching() {
    return status.equals("searching");
  }
}
