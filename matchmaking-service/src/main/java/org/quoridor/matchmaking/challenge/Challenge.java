package org.quoridor.matchmaking.challenge;

import java.time.Instant;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import org.quoridor.matchmaking.match.ClockView;

/** A challenge, as clients see it. */
public record Challenge(
    String id,
    @Schema(enumeration = {"open", "accepted", "declined", "cancelled", "expired"}) String status,
    @Schema(description = "The challenger's username.", examples = "ada") String from,
    @Schema(nullable = true, description = "Null once the account is erased.")
        @Nullable String fromId,
    boolean fromGuest,
    boolean fromBot,
    @Schema(nullable = true, description = "Null for a guest.", examples = "1500")
        @Nullable Integer fromRating,
    @Schema(nullable = true, description = "Null while it is open to anyone.", examples = "omid")
        @Nullable String to,
    boolean toGuest,
    boolean toBot,
    @Schema(description = "It is shown in `GET /challenges/open`.") boolean listed,
    boolean rated,
    @Schema(
            enumeration = {"classic", "center", "race"},
            examples = "classic")
        String mode,
    @Schema(examples = "9") int size,
    @Schema(nullable = true, description = "Null for an untimed game.") @Nullable ClockView clock,
    @Schema(nullable = true, description = "The challenger's; null if it is drawn by lot.")
        @Nullable Integer seat,
    @Schema(nullable = true, description = "Once accepted: a game that can be fetched now.")
        @Nullable String gameId,
    @Schema(
            nullable = true,
            description = "Why it was declined.",
            enumeration = {"generic", "later", "too_fast", "too_slow", "rated", "casual", "setup"},
            examples = "later")
        @Nullable String reason,
    Instant createdAt,
    Instant expiresAt) {}
