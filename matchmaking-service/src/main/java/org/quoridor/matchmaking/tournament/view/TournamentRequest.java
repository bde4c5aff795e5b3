package org.quoridor.matchmaking.tournament.view;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Objects;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.ClockSpec;
import org.quoridor.contracts.Pace;
import org.quoridor.contracts.RatingCategory;
import org.quoridor.contracts.SetupKey;
import org.quoridor.matchmaking.MatchmakingError;
import org.quoridor.matchmaking.match.TimeControlRequest;
import org.quoridor.matchmaking.tournament.store.TournamentSystem;
import org.quoridor.matchmaking.tournament.store.TournamentTerms;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.api.JsonRequest;
import org.quoridor.platform.api.WireFormat;

/** A new tournament. */
@Schema(examples = "{\"name\": \"Friday arena\", \"system\": \"arena\"}")
public record TournamentRequest(
    @NotNull @Size(max = 200) @Schema(description = "1 to 60 characters.") String name,
    @NotNull @Schema(enumeration = {"arena", "swiss", "roundRobin"}) String system,
    @Size(max = 100)
        @Schema(
            description =
                "A time with its offset, within 90 days. With a schedule's `timeZone`, the offset"
                    + " can be left out.",
            examples = "2027-01-31T18:00:00+03:30")
        @Nullable String startsAt,
    @Min(0)
        @Max(TournamentFields.MAX_LEAD_SECONDS)
        @Schema(description = "In place of `startsAt`. By default 600.")
        @Nullable Integer startsInSeconds,
    @Min(1) @Max(720) @Schema(description = "Of an arena. By default 30.")
        @Nullable Integer minutes,
    @Min(1) @Max(20) @Schema(description = "Of a Swiss. By default 5.") @Nullable Integer rounds,
    @Min(0) @Max(3600) @Schema(description = "Of a Swiss or a round robin. By default 30.")
        @Nullable Integer roundBreakSeconds,
    @Schema(enumeration = {"classic", "center", "race"}) @Nullable String mode,
    @Schema(description = "9, the default, or 7.") @Nullable Integer size,
    @Valid
        @JsonDeserialize(using = TimeControlRequest.ReaderWithDefault.class)
        @Schema(description = "By default 180+0.")
        @Nullable TimeControlRequest clock,
    @Schema(description = "By default false.") @Nullable Boolean rated,
    @JsonProperty("private")
        @Schema(
            name = "private",
            description = "Keeps it out of the lists, for those who have its id.")
        @Nullable Boolean unlisted,
    @Schema(description = "Whether bot accounts may join. By default false.")
        @Nullable Boolean bots,
    @Schema(description = "Plain text, of at most 1,000 characters.") @Nullable String description,
    @Schema(
            description =
                "In a Swiss or a round robin: the organiser starts each round after the first. By"
                    + " default false.")
        @Nullable Boolean manualRounds,
    @Min(TournamentRequest.USUAL_FIRST_MOVE_SECONDS)
        @Max(3600)
        @Schema(description = "The time for each first move on a live clock. By default 30.")
        @Nullable Integer firstMoveSeconds)
    implements JsonRequest {
  static final int USUAL_FIRST_MOVE_SECONDS = 30;

  public TournamentTerms terms() {
    TournamentSystem kind = TournamentSystem.parse(system);
    boolean arena = kind == TournamentSystem.ARENA;
    if (clock == null) {
      throw CommonError.BAD_REQUEST.because("A tournament needs a \"clock\".");
    }
    ClockSpec time = clock.spec();
    checkFieldsFit(kind, Pace.of(time) == Pace.DAILY);
    SetupKey setup =
        SetupKey.requested(WireFormat.parseNullable(SetupKey.Mode.class, "mode", mode), size, 2)
            .orElseThrow(MatchmakingError.UNKNOWN_SETUP::because);
    if (Boolean.TRUE.equals(rated) && RatingCategory.of(setup, time).isEmpty()) {
      throw MatchmakingError.NOT_RATABLE.error();
    }
    return new TournamentTerms(
        TournamentFields.name(name),
        kind,
        setup.mode(),
        setup.size(),
        time.initialSeconds(),
        time.incrementSeconds(),
        Boolean.TRUE.equals(rated),
        Boolean.TRUE.equals(unlisted),
        Boolean.TRUE.equals(bots),
        arena ? Objects.requireNonNullElse(minutes, 30) : 0,
        kind == TournamentSystem.SWISS ? Objects.requireNonNullElse(rounds, 5) : 0,
        arena ? 0 : Objects.requireNonNullElse(roundBreakSeconds, 30),
        TournamentFields.description(Objects.requireNonNullElse(description, "")),
        Boolean.TRUE.equals(manualRounds),
        firstMoveSeconds);
  }

  private void checkFieldsFit(TournamentSystem kind, boolean daily) {
    boolean arena = kind == TournamentSystem.ARENA;
    if ((arena ? roundBreakSeconds != null || Boolean.TRUE.equals(manualRounds) : minutes != null)
        || (rounds != null && kind != TournamentSystem.SWISS)) {
      throw CommonError.BAD_REQUEST.because(
          "Only an arena takes \"minutes\", and only a Swiss \"rounds\". A Swiss and a round robin"
              + " take \"roundBreakSeconds\" and \"manualRounds\".");
    }
    if (daily && arena) {
      throw CommonError.BAD_REQUEST.because(
          "An arena cannot be daily: its \"clock\" takes no \"daysPerMove\".");
    }
    if (daily && firstMoveSeconds != null) {
      throw CommonError.BAD_REQUEST.because(
          "\"firstMoveSeconds\" goes with a live clock. A daily game's first move gets"
              + " \"daysPerMove\".");
    }
  }

  /** A time without an offset is in the given zone. */
  public Instant start(Instant now, @Nullable ZoneId zone) {
    if (startsAt == null) {
      return now.plusSeconds(Objects.requireNonNullElse(startsInSeconds, 600));
    }
    if (startsInSeconds != null) {
      throw CommonError.BAD_REQUEST.because("Give \"startsAt\" or \"startsInSeconds\", not both.");
    }
    return TournamentFields.start(startsAt, now, zone);
  }
}
