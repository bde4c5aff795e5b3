package org.quoridor.launcher;

import java.time.Duration;
import org.quoridor.cli.OperatorError;

/**
 * Decides from liveness probes whether a process has hung. It counts missed probes instead of
 * elapsed time, so a pause of the launcher or the machine counts as at most one miss.
 */
final class HangDetector {
  private static final String SETTING = "QUORIDOR_HANG_SECONDS";

  /** A service opens its port only after its migrations, so at first it gets this long. */
  private static final Duration START_TIMEOUT = Duration.ofMinutes(10);

  private static final Duration DEFAULT_TIMEOUT = Duration.ofMinutes(1);
  private static final int MISSES = 6;

  private final Duration interval;
  private boolean started;
  private long misses;

  HangDetector(Duration timeout, boolean started) {
    this.interval = timeout.dividedBy(MISSES);
    this.started = started;
  }

  /** How long a service may hang before it is restarted. Zero disables the check. */
  static Duration configuredTimeout() {
    return Settings.get(SETTING)
        .map(
            seconds -> {
              if (!seconds.matches("0|[5-9]|[1-9]\\d{1,4}")) {
                throw new OperatorError(
                    SETTING + " must be from 5 to 99999, or 0 to leave hung services alone.");
              }
              return Duration.ofSeconds(Long.parseLong(seconds));
            })
        .orElse(DEFAULT_TIMEOUT);
  }

  /** The time from one probe to the next, which is also how long each may take. */
  Duration interval() {
    return interval;
  }

  /** Takes the next probe's result, and returns whether the process has hung. */
  boolean hungAfter(boolean alive) {
    started |= alive;
    misses = alive ? 0 : misses + 1;
    return misses >= MISSES
        && (started || interval.multipliedBy(misses).compareTo(START_TIMEOUT) >= 0);
  }
}
