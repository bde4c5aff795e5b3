package org.quoridor.contracts;

import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A time control in requests and events. One that starts with a day or more is a daily clock, which
 * gives that time for each move.
 */
public record ClockSpec(int initialSeconds, int incrementSeconds) {
  public static final ClockSpec DEFAULT = new ClockSpec(180, 0);

  public static final int MIN_INITIAL = 5;
  public static final int MAX_INITIAL = 10_800;
  public static final int MAX_INCREMENT = 60;
  public static final int MAX_DAYS = 14;
  public static final int DAY_SECONDS = 86_400;

  private static final Pattern MINUTES_PLUS_SECONDS =
      Pattern.compile("\\s*(\\p{Nd}{1,3})\\s*\\+\\s*(\\p{Nd}{1,2})\\s*");

  public static ClockSpec daily(int daysPerMove) {
    return new ClockSpec(daysPerMove * DAY_SECONDS, 0);
  }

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

  /**
   * The clock that a request's fields ask for, or else throws the error built from the reason. A
   * daily clock may be sent back as an answer shows it.
   */
  public static ClockSpec requested(
      @Nullable Integer initialSeconds,
      @Nullable Integer incrementSeconds,
      @Nullable Integer daysPerMove,
      Function<String, RuntimeException> error) {
    int increment = Objects.requireNonNullElse(incrementSeconds, 0);
    if (daysPerMove != null) {
      ClockSpec daily = daily(daysPerMove);
      if (increment != 0 || (initialSeconds != null && initialSeconds != daily.initialSeconds)) {
        throw error.apply(
            "A clock has either \"daysPerMove\", or \"initialSeconds\" and \"incrementSeconds\","
                + " not both.");
      }
      return daily;
    }
    if (initialSeconds == null) {
      throw error.apply(
          "Field \"clock.initialSeconds\" is required, or else \"clock.daysPerMove\".");
    }
    if (initialSeconds > MAX_INITIAL) {
      throw error.apply(
          "Field \"clock.initialSeconds\" must be less than or equal to "
              + MAX_INITIAL
              + ". For a game over days, send \"daysPerMove\".");
    }
    return new ClockSpec(initialSeconds, increment);
  }

  /** Null unless it is a daily clock. */
  public @Nullable Integer daysPerMove() {
    return initialSeconds >= DAY_SECONDS ? Integer.valueOf(initialSeconds / DAY_SECONDS) : null;
  }
}
