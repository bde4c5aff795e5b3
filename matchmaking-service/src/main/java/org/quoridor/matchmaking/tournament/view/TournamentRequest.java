package org.quoridor.matchmaking.tournament.view;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.text.Normalizer;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.temporal.TemporalAccessor;
import java.util.Objects;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.ClockSpec;
import org.quoridor.contracts.SetupKey;
import org.quoridor.matchmaking.MatchmakingError;
import org.quoridor.matchmaking.match.TimeControlRequest;
import org.quoridor.matchmaking.tournament.store.TournamentSystem;
import org.quoridor.matchmaking.tournament.store.TournamentTerms;
import org.quoridor.platform.api.ApiException;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.api.JsonRequest;
import org.quoridor.platform.api.WireFormat;

/** A new tournament. */
@Schema(examples = "{\"name\": \"Friday arena\", \"system\": \"arena\"}")
public record TournamentRequest(
    @NotNull @Size(max = 200) @Schema(description = "1 to 60 characters.") String name,
    @NotNull @Schema(enumeration = {"arena", "swiss"}) String system,
    @Size(max = 100)
        @Schema(
            description =
                "A time with its offset, within 90 days. With a schedule's `timeZone`, the offset"
                    + " can be left out.",
            examples = "2027-01-31T18:00:00+03:30")
        @Nullable String startsAt,
    @Min(0)
        @Max(TournamentRequest.MAX_LEAD_SECONDS)
        @Schema(description = "In place of `startsAt`. By default 600.")
        @Nullable Integer startsInSeconds,
    @Min(1) @Max(720) @Schema(description = "Of an arena. By default 30.")
        @Nullable Integer minutes,
    @Min(1) @Max(20) @Schema(description = "Of a Swiss. By default 5.") @Nullable Integer rounds,
    @Min(0) @Max(3600) @Schema(description = "Of a Swiss. By default 30.")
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
        @Nullable Boolean bots)
    implements JsonRequest {
  static final int MAX_LEAD_SECONDS = 90 * 24 * 3600;
  private static final int MAX_NAME = 60;

  /** Allows for a client's clock that is a little slow. */
  private static final Duration PAST_ALLOWED = Duration.ofMinutes(2);

  public TournamentTerms terms() {
    TournamentSystem kind = WireFormat.parse(TournamentSystem.class, "system", system);
    boolean arena = kind == TournamentSystem.ARENA;
    if (arena ? rounds != null || roundBreakSeconds != null : minutes != null) {
      throw CommonError.BAD_REQUEST.because(
          "An arena takes \"minutes\", and a Swiss \"rounds\" and \"roundBreakSeconds\".");
    }
    if (clock == null) {
      throw CommonError.BAD_REQUEST.because("A tournament needs a \"clock\".");
    }
    SetupKey setup =
        SetupKey.requested(WireFormat.parseNullable(SetupKey.Mode.class, "mode", mode), size, 2)
            .orElseThrow(MatchmakingError.UNKNOWN_SETUP::because);
    ClockSpec time = clock.spec();
    if (Boolean.TRUE.equals(rated) && !(setup.equals(SetupKey.STANDARD) && time.ratable())) {
      throw MatchmakingError.NOT_RATABLE.error();
    }
    return new TournamentTerms(
        cleanName(),
        kind,
        setup.mode(),
        setup.size(),
        time.initialSeconds(),
        time.incrementSeconds(),
        Boolean.TRUE.equals(rated),
        Boolean.TRUE.equals(unlisted),
        Boolean.TRUE.equals(bots),
        arena ? Objects.requireNonNullElse(minutes, 30) : 0,
        arena ? 0 : Objects.requireNonNullElse(rounds, 5),
        arena ? 0 : Objects.requireNonNullElse(roundBreakSeconds, 30));
  }

  /** A time without an offset is in the given zone. */
  public Instant start(Instant now, @Nullable ZoneId zone) {
    if (startsAt == null) {
      return now.plusSeconds(Objects.requireNonNullElse(startsInSeconds, 600));
    }
    if (startsInSeconds != null) {
      throw CommonError.BAD_REQUEST.because("Give \"startsAt\" or \"startsInSeconds\", not both.");
    }
    Instant at = parseTime(startsAt, zone);
    if (at.isBefore(now.minus(PAST_ALLOWED)) || at.isAfter(now.plusSeconds(MAX_LEAD_SECONDS))) {
      throw CommonError.BAD_REQUEST
          .because("\"startsAt\" must be within the next 90 days.")
          .with("rule", "start");
    }
    return at;
  }

  private static Instant parseTime(String text, @Nullable ZoneId zone) {
    TemporalAccessor time;
    try {
      time =
          DateTimeFormatter.ISO_DATE_TIME.parseBest(
              text.strip().replace(' ', 'T'), OffsetDateTime::from, LocalDateTime::from);
    } catch (DateTimeParseException e) {
      throw needsOffset();
    }
    if (!(time instanceof LocalDateTime local)) {
      return Instant.from(time);
    }
    if (zone == null) {
      throw needsOffset();
    }
    if (zone.getRules().getValidOffsets(local).size() != 1) {
      throw CommonError.BAD_REQUEST.because(
          "The clocks of %s change at \"startsAt\": give it with its offset.".formatted(zone));
    }
    return local.atZone(zone).toInstant();
  }

  private static ApiException needsOffset() {
    return CommonError.BAD_REQUEST.because(
        "\"startsAt\" must be a time with its offset, such as 2027-01-31T18:00:00Z.");
  }

  /** Drops invisible characters, except the joiners that Persian and emoji need. */
  private String cleanName() {
    String clean =
        Normalizer.normalize(name, Normalizer.Form.NFC)
            .replaceAll("[\\p{Cf}&&[^\\u200C\\u200D]]", "")
            .replaceAll("[\\p{Z}\\p{Cc}]+", " ")
            .strip();
    if (clean.matches("[\\p{Cf} ]*") || clean.codePointCount(0, clean.length()) > MAX_NAME) {
      throw CommonError.BAD_REQUEST
          .because("\"name\" must have 1 to " + MAX_NAME + " characters.")
          .with("rule", "name");
    }
    return clean;
  }
}
