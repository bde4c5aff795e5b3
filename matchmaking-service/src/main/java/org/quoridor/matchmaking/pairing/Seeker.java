package org.quoridor.matchmaking.pairing;

import java.time.Duration;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A player who is waiting for a game.
 *
 * @param maxGap the widest difference of rating that they accept; null for any
 */
public record Seeker(
    UUID ticket,
    UUID player,
    int rating,
    int deviation,
    Duration waited,
    @Nullable Integer maxGap,
    @Nullable UUID lastOpponent) {

  /** The gap that is accepted at once, before the rating's own uncertainty is added. */
  private static final int FIRST_REACH = 50;

  /** Reach grows with the square of the wait: slowly while a close match may still come. */
  private static final int GROWTH_PER_SQUARE_SECOND = 5;

  /** Leaves time for any two players to have their game within 30 seconds. */
  private static final Duration ANYONE_AFTER = Duration.ofSeconds(25);

  /** How far from their own rating this player is now ready to look. */
  double reach() {
    if (waited.compareTo(ANYONE_AFTER) >= 0) {
      return Double.POSITIVE_INFINITY;
    }
    double seconds = waited.toMillis() / 1000.0;
    return FIRST_REACH + deviation + GROWTH_PER_SQUARE_SECOND * seconds * seconds;
  }

  int limit() {
    return maxGap == null ? Integer.MAX_VALUE : maxGap;
  }

  int gapTo(Seeker other) {
    return Math.abs(rating - other.rating);
  }

  /** The two meet half way, but never beyond a limit that either has set. */
  boolean suits(Seeker other) {
    int gap = gapTo(other);
    return !player.equals(other.player)
        && gap <= Math.min(limit(), other.limit())
        && gap <= (reach() + other.reach()) / 2;
  }

  boolean justPlayed(Seeker other) {
    return other.player.equals(lastOpponent) || player.equals(other.lastOpponent);
  }
}
