package org.quoridor.matchmaking.pairing;

import java.time.Duration;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A player who is waiting for a game.
 *
 * @param maxGap the widest difference of rating that they accept; null for any
 * @param lastAborted their game against the last opponent was aborted
 * @param alsoCasual they search for a rated game, but would take an unrated one
 */
public record Seeker(
    UUID ticket,
    UUID player,
    int rating,
    int deviation,
    Duration waited,
    @Nullable Integer maxGap,
    @Nullable UUID lastOpponent,
    boolean lastAborted,
    Set<UUID> blocked,
    boolean alsoCasual) {

  /** At this deviation a player accepts exactly the pool's fair gap; at a higher one, more. */
  private static final double USUAL_DEVIATION = 60;

  private static final double DEVIATION_THAT_DOUBLES = 400;

  /**
   * The accepted gap widens with the cube of the wait: slowly while a close match may still come,
   * and by this many points in total.
   */
  private static final int FULL_GROWTH = 150;

  /** After this wait any opponent is accepted, so that two players get a game within 30 seconds. */
  private static final Duration ANYONE_AFTER = Duration.ofSeconds(27);

  /** A player with no aborted game, no block, and one pool. */
  public Seeker(
      UUID ticket,
      UUID player,
      int rating,
      int deviation,
      Duration waited,
      @Nullable Integer maxGap,
      @Nullable UUID lastOpponent) {
    this(ticket, player, rating, deviation, waited, maxGap, lastOpponent, false, Set.of(), false);
  }

  /** The rating gap that this player accepts after their wait so far. */
  double reach(double fairGap) {
    if (takesAnyone()) {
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

  /**
   * Whether the gap is within the mean of both accepted gaps, and both players' limits, and neither
   * has blocked the other.
   */
  boolean accepts(Seeker other, double fairGap) {
    int gap = gapTo(other);
    return !player.equals(other.player)
        && !blocked.contains(other.player)
        && !other.blocked.contains(player)
        && gap <= Math.min(limit(), other.limit())
        && gap <= (reach(fairGap) + other.reach(fairGap)) / 2;
  }

  boolean justPlayed(Seeker other) {
    return other.player.equals(lastOpponent) || player.equals(other.lastOpponent);
  }

  boolean justAborted(Seeker other) {
    return (lastAborted && other.player.equals(lastOpponent))
        || (other.lastAborted && player.equals(other.lastOpponent));
  }

  boolean takesAnyone() {
    return waited.compareTo(ANYONE_AFTER) >= 0;
  }
}
