package org.quoridor.matchmaking.tournament.view;

import jakarta.validation.constraints.Size;
import java.time.Instant;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import org.quoridor.matchmaking.tournament.store.TournamentTerms;
import org.quoridor.platform.api.JsonRequest;

/** What to change in a tournament. What is left out stays. */
@Schema(examples = "{\"description\": \"One round each Friday.\"}")
public record TournamentEditRequest(
    @Size(max = 200) @Schema(description = "1 to 60 characters.") @Nullable String name,
    @Schema(description = "Plain text, of at most 1,000 characters.") @Nullable String description,
    @Size(max = 100)
        @Schema(
            description = "A time with its offset, within 90 days. Only before the start.",
            examples = "2027-01-31T18:00:00+03:30")
        @Nullable String startsAt)
    implements JsonRequest {
  public TournamentTerms applyTo(TournamentTerms terms) {
    return terms.withTexts(
        name == null ? terms.name() : TournamentFields.name(name),
        description == null ? terms.description() : TournamentFields.description(description));
  }

  public Optional<Instant> start(Instant now) {
    return Optional.ofNullable(startsAt).map(typed -> TournamentFields.start(typed, now, null));
  }
}
