package org.quoridor.matchmaking.pairing;

import java.time.Duration;

/**
 * How busy a pool is. The busier, the sooner a close opponent comes, and the less a player need
 * settle for.
 */
public record Traffic(double playersPerMinute) {
  /** Traffic is judged by the latest tickets: at most this many, of at most this age. */
  public static final int SAMPLE = 200;

  public static final Duration MEMORY = Duration.ofMinutes(5);
  public static final Traffic NONE = new Traffic(0);

  // Fitted with ./quoridor bench pairing: 900 points at a player a minute, and 12 at ten a second.
  private static final double GAP_WHEN_EMPTY = 900;
  private static final double FALL = 0.67;

  public static Traffic of(long players, Duration during) {
    return new Traffic(players * 60_000.0 / Math.max(1, during.toMillis()));
  }

  /** The difference of rating that is not worth waiting to improve on. */
  double fairGap() {
    return GAP_WHEN_EMPTY / Math.pow(Math.max(1, playersPerMinute), FALL);
  }
}
