package org.quoridor.platform.jobs;

import java.time.Duration;

/**
 * How often a background loop runs.
 *
 * @param idleInterval the interval while the replica is {@linkplain Activity#idle idle}
 * @param batchWindow the longest rest that a {@link Throttle} gives the loop under load
 */
public record Pace(Duration interval, Duration idleInterval, Duration batchWindow) {
  public static Pace every(Duration interval) {
    return new Pace(interval, interval.isZero() ? interval : Activity.IDLE_INTERVAL, Duration.ZERO);
  }

  public Pace whenIdle(Duration slower) {
    return new Pace(interval, slower, batchWindow);
  }

  public Pace batchingFor(Duration window) {
    return new Pace(interval, idleInterval, window);
  }
}
