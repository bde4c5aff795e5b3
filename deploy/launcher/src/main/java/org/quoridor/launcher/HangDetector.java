package org.quoridor.launcher;

import java.time.Duration;
import org.quoridor.postgres.OperatorError;

/**
 * Decides from its liveness probes when one process has hung. It counts probes and reads no clock,
 * so a pause of the launcher, or of the whole machine, costs a service at most one.
 */
final class HangDetector {
  private static final String SETTING = "QUORIDOR_HANG_SECONDS";

  /** A service opens its port only after its migrations, so at first it gets this long. */
  private static final Duration START_PATIENCE = Duration.ofMinutes(10);

  private static final Duration DEFAULT_PATIENCE = Duration.ofMinutes(1);
  private static final int MISSES = 6;

  private final Duration interval;
  private boolean started;
  private long misses;

  HangDetector(Duration patience, boolean started) {
    this.interval = patience.dividedBy(MISSES);
    this.started = started;
  }

  /** How long the operator lets a service hang. Zero is for ever. */
  static Duration configuredPatience() {
    return Settings.get(SETTING)
        .map(
            seconds -> {
              if (!seconds.matches("0|[5-9]|[1-9]\\d{1,4}")) {
                throw new OperatorError(
                    SETTING + " must be from 5 to 99999, or 0 to leave hung services alone.");
              }
              return Duration.ofSeconds(Long.parseLong(seconds));
            })
        .orElse(DEFAULT_PATIENCE);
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
        && (started || interval.multipliedBy(misses).compareTo(START_PATIENCE) >= 0);
  }
}
