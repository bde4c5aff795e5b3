package org.quoridor.contracts;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A time control in requests and events. */
public record ClockSpec(int initialSeconds, int incrementSeconds) {
  public static final ClockSpec DEFAULT = new ClockSpec(180, 0);
  public static final int MIN_INITIAL = 5;
  public static final int MAX_INITIAL = 10_800;
  public static final int MAX_INCREMENT = 60;

  private static final Pattern MINUTES_PLUS_SECONDS =
      Pattern.compile("\\s*(\\p{Nd}{1,3})\\s*\\+\\s*(\\p{Nd}{1,2})\\s*");

  /**
   * Reads minutes and an increment in seconds, as in {@code 10+5}. Empty if malformed or out of
   * range.
   */
  public static Optional<ClockSpec> parse(String text) {
    return Optional.of(MINUTES_PLUS_SECONDS.matcher(text))
        .filter(Matcher::matches)
        .map(
            parts ->
                new ClockSpec(
                    60 * Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2))))
        .filter(
            clock ->
                clock.initialSeconds >= MIN_INITIAL
                    && clock.initialSeconds <= MAX_INITIAL
                    && clock.incrementSeconds <= MAX_INCREMENT);
  }

  /** Whether a game on this clock can be rated: it starts with 1 to 30 minutes. */
  public boolean ratable() {
    return initialSeconds >= 60 && initialSeconds <= 1800;
  }
}
