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

  /**
   * At this deviation a player accepts just the pool's fair gap; a less certain rating accepts
   * more.
   */
  private static final double USUAL_DEVIATION = 60;

  private static final double DEVIATION_THAT_DOUBLES = 400;

  /**
   * Reach grows with the cube of the wait: hardly while a close match may still come, and by this
   * in the end.
   */
  private static final int FULL_GROWTH = 150;

  /** Leaves time for any two players to have their game within 30 seconds. */
  private static final Duration ANYONE_AFTER = Duration.ofSeconds(27);

  /** How far from their own rating this player is now ready to look. */
  double reach(double fairGap) {
    if (waited.compareTo(ANYONE_AFTER) >= 0) {
      return Double.POSITIVE_INFINITY;
    }
    double share = (double) waited.toMillis() / ANYONE_AFTER.toMillis();
    return fairGap * (1 + (deviation - USUAL_DEVIATION) / DEVIATION_THAT_DOUBLES)
        + FULL_GROWTH * share * share * share;
  }

  int limit() {
    return maxGap == null ? Integer.MAX_VALUE : maxGap;
  }

  int gapTo(Seeker other) {
    return Math.abs(rating - other.rating);
  }

  /** The two meet half way, but never beyond a limit that either has set. */
  boolean suits(Seeker other, double fairGap) {
    int gap = gapTo(other);
    return !player.equals(other.player)
        && gap <= Math.min(limit(), other.limit())
        && gap <= (reach(fairGap) + other.reach(fairGap)) / 2;
  }

  boolean justPlayed(Seeker other) {
    return other.player.equals(lastOpponent) || player.equals(other.lastOpponent);
  }
}
