package org.quoridor.platform.db;

import jakarta.enterprise.context.ApplicationScoped;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;

/** The only source of time. It follows the database's clock, so that all replicas agree. */
@ApplicationScoped
public class ServerClock {
  private volatile Instant atNanoZero = Instant.now().minusNanos(System.nanoTime());

  /** The current time, truncated to microseconds as in the database. */
  public Instant now() {
    return atNanoZero.plusNanos(System.nanoTime()).truncatedTo(ChronoUnit.MICROS);
  }

  /**
   * The time since an arbitrary origin. Unlike {@link #now}, it never steps when the database's
   * clock is set.
   */
  public Duration elapsed() {
    return Duration.ofNanos(System.nanoTime());
  }

  /**
   * Adjusts to a database clock reading taken between two {@link System#nanoTime} values. It makes
   * the smallest adjustment that fits the reading, so a slow query does not shift the clock.
   */
  void synchronize(Instant reading, long askedAt, long answeredAt) {
    Duration ahead = Duration.between(reading, atNanoZero.plusNanos(askedAt));
    Duration behind = Duration.between(atNanoZero.plusNanos(answeredAt), reading);
    if (!ahead.isNegative()) {
      atNanoZero = reading.minusNanos(askedAt);
    } else if (!behind.isNegative()) {
      atNanoZero = reading.minusNanos(answeredAt);
    }
  }
}
