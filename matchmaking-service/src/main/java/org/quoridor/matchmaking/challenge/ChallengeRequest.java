package org.quoridor.matchmaking.challenge;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.Size;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.SetupKey;
import org.quoridor.matchmaking.MatchmakingError;
import org.quoridor.matchmaking.match.TimeControlRequest;
import org.quoridor.platform.api.JsonRequest;
import org.quoridor.platform.api.WireFormat;

/** Whom to challenge, and to what. */
@Schema(examples = "{\"username\": \"omid\", \"rated\": true}")
public record ChallengeRequest(
    @Size(max = 100) @Schema(description = "A name or an id. Without it, anyone may accept.")
        @Nullable String username,
    @Schema(description = "By default false.") @Nullable Boolean rated,
    @Schema(enumeration = {"classic", "center", "race"}) @Nullable String mode,
    @Schema(description = "9, the default, or 7.") @Nullable Integer size,
    @Valid
        @JsonDeserialize(using = TimeControlRequest.ReaderWithDefault.class)
        @Schema(nullable = true, description = "Left out, 180+0; null, untimed.")
        @Nullable TimeControlRequest clock,
    @Min(0) @Max(1) @Schema(description = "Your seat; drawn by lot if left out.")
        @Nullable Integer seat,
    @Schema(
            description =
                "Without `username`: false keeps it out of the lobby, for those who have its id.")
        @Nullable Boolean listed)
    implements JsonRequest {

  ChallengeTerms terms() {
    SetupKey setup =
        SetupKey.requested(WireFormat.parseNullable(SetupKey.Mode.class, "mode", mode), size, 2)
            .orElseThrow(MatchmakingError.UNKNOWN_SETUP::because);
    return new ChallengeTerms(
        setup, Boolean.TRUE.equals(rated), clock == null ? null : clock.spec(), seat);
  }
}
