package org.quoridor.common.db;

import jakarta.enterprise.context.ApplicationScoped;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;

/** The only source of time. It follows the database's clock, so that all replicas agree. */
@ApplicationScoped
public class ServerClock {
  private volatile Instant atNanoZero = Instant.now().minusNanos(System.nanoTime());

  /** Now, to the microsecond that the database keeps. */
  public Instant now() {
    return atNanoZero.plusNanos(System.nanoTime()).truncatedTo(ChronoUnit.MICROS);
  }

  /**
   * Takes a reading of the database's clock, made between two values of {@link System#nanoTime}.
   * This clock moves only as far as it must to fit the reading, so a slow answer does not jolt it.
   */
  void follow(Instant reading, long askedAt, long answeredAt) {
    Duration ahead = Duration.between(reading, atNanoZero.plusNanos(askedAt));
    Duration behind = Duration.between(atNanoZero.plusNanos(answeredAt), reading);
    if (!ahead.isNegative()) {
      atNanoZero = reading.minusNanos(askedAt);
    } else if (!behind.isNegative()) {
      atNanoZero = reading.minusNanos(answeredAt);
    }
  }
}
