package org.quoridor.platform.jobs;

import java.time.Duration;

/**
 * How often a background loop runs.
 *
 * @param idleInterval the interval while the replica is {@linkplain Activity#idle idle}
 * @param batchWindow the longest rest that a {@link Throttle} gives the loop under load
 */
public record LoopTiming(Duration interval, Duration idleInterval, Duration batchWindow) {
  public static LoopTiming every(Duration interval) {
    return new LoopTiming(
        interval, interval.isZero() ? interval : Activity.IDLE_INTERVAL, Duration.ZERO);
  }

  public LoopTiming whenIdle(Duration slower) {
    return new LoopTiming(interval, slower, batchWindow);
  }

  public LoopTiming batchingFor(Duration window) {
    return new LoopTiming(interval, idleInterval, window);
  }
}
