package org.quoridor.matchmaking.tournament.view;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.temporal.TemporalAccessor;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.quoridor.platform.api.ApiException;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.api.PlainText;

/** Reads the fields that an organiser types, in a new tournament and in an edit. */
final class TournamentFields {
  static final int MAX_LEAD_SECONDS = 90 * 24 * 3600;
  static final int MAX_DESCRIPTION = 1000;

  private static final int MAX_NAME = 60;

  /** Allows for a client's clock that is a little slow. */
  private static final Duration PAST_ALLOWED = Duration.ofMinutes(2);

  private TournamentFields() {}

  static String name(String typed) {
    String clean = PlainText.line(typed);
    if (clean.matches("[\\p{Cf} ]*") || clean.codePointCount(0, clean.length()) > MAX_NAME) {
      throw CommonError.BAD_REQUEST
          .because("\"name\" must have 1 to " + MAX_NAME + " characters.")
          .with("rule", "name");
    }
    return clean;
  }

  /** Keeps line breaks, and at most one empty line in a row. */
  static String description(String typed) {
    String clean =
        Stream.of(typed.split("\\R"))
            .map(PlainText::line)
            .collect(Collectors.joining("\n"))
            .replaceAll("\n{3,}", "\n\n")
            .strip();
    if (clean.codePointCount(0, clean.length()) > MAX_DESCRIPTION) {
      throw CommonError.BAD_REQUEST
          .because("\"description\" must have at most " + MAX_DESCRIPTION + " characters.")
          .with("rule", "description")
          .with("limit", MAX_DESCRIPTION);
    }
    return clean;
  }

  /** A time without an offset is in the given zone. */
  static Instant start(String typed, Instant now, @Nullable ZoneId zone) {
    Instant at = parseTime(typed, zone);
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
}
