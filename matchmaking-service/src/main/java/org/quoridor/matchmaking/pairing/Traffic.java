package org.quoridor.matchmaking.pairing;

import java.time.Duration;

/**
 * How busy a pool is. The busier it is, the sooner a close opponent arrives, and so the smaller the
 * rating gap that players accept.
 */
public record Traffic(double playersPerMinute) {
  /** Traffic is estimated from the latest tickets: at most this many, no older than WINDOW. */
  public static final int SAMPLE = 200;

  public static final Duration WINDOW = Duration.ofMinutes(5);
  public static final Traffic NONE = new Traffic(0);

  // Fitted with ./quoridor bench pairing: 900 points at a player a minute, and 12 at ten a second.
  private static final double GAP_WHEN_EMPTY = 900;
  private static final double EXPONENT = 0.67;

  /**
   * Beyond ten players a second the gap shrinks no further, since nobody would notice a closer
   * match.
   */
  private static final double BUSIEST = 600;

  public static Traffic of(long players, Duration during) {
    return new Traffic(players * 60_000.0 / Math.max(1, during.toMillis()));
  }

  /** The rating gap that is accepted at once, because a closer opponent is not worth the wait. */
  public double fairGap() {
    return GAP_WHEN_EMPTY / Math.pow(Math.max(1, Math.min(BUSIEST, playersPerMinute)), EXPONENT);
  }
}
