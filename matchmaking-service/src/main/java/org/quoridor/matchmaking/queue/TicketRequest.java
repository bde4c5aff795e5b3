package org.quoridor.matchmaking.queue;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Min;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import org.quoridor.matchmaking.match.TimeControlRequest;
import org.quoridor.platform.api.JsonRequest;

/** The game that a player is looking for. */
public record TicketRequest(
    @Schema(
            enumeration = {"classic", "center", "race"},
            examples = "classic")
        @Nullable String mode,
    @Schema(description = "9, the default, or 7.", examples = "9") @Nullable Integer size,
    @Schema(description = "2, the default, to 4.", examples = "2") @Nullable Integer players,
    @Schema(description = "By default true on 9x9, where that is allowed.") @Nullable Boolean rated,
    @Min(0)
        @Schema(
            description = "Without it, anyone will do after 27 s, or 12 hours in a daily pool.",
            examples = "400")
        @Nullable Integer maxRatingGap,
    @Valid
        @JsonDeserialize(using = TimeControlRequest.Reader.class)
        @Schema(description = "One of those in `GET /queue`; by default the first.")
        @Nullable TimeControlRequest clock,
    @Schema(description = "In a rated search: take an unrated game too, as against a guest.")
        @Nullable Boolean alsoCasual)
    implements JsonRequest {}
