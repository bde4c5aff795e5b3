package org.quoridor.matchmaking.pairing;

import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A player who is waiting for a game.
 *
 * @param patience after this wait they accept any opponent
 * @param maxGap the widest difference of rating that they accept; null for any
 * @param lastAborted their game against the last opponent was aborted
 * @param blocked those with whom they must not be paired
 * @param alsoCasual they search for a rated game, but would take an unrated one
 */
public record Seeker(
    UUID ticket,
    UUID player,
    int rating,
    int deviation,
    Duration waited,
    Duration patience,
    @Nullable Integer maxGap,
    @Nullable UUID lastOpponent,
    boolean lastAborted,
    Set<UUID> blocked,
    boolean alsoCasual) {

  /** So that two players get a game within 30 seconds. */
  public static final Duration LIVE_PATIENCE = Duration.ofSeconds(27);

  /** Long enough for the players of another time zone to come. */
  public static final Duration DAILY_PATIENCE = Duration.ofHours(12);

  /** At this deviation a player accepts exactly the pool's fair gap; at a higher one, more. */
  private static final double USUAL_DEVIATION = 60;

  private static final double DEVIATION_THAT_DOUBLES = 400;

  /**
   * The accepted gap widens with the cube of the wait: slowly while a close match may still come,
   * and by this many points in total.
   */
  private static final int FULL_GROWTH = 150;

  /** A live player with no aborted game, no block, and one pool. */
  public Seeker(
      UUID ticket,
      UUID player,
      int rating,
      int deviation,
      Duration waited,
      @Nullable Integer maxGap,
      @Nullable UUID lastOpponent) {
    this(
        ticket,
        player,
        rating,
        deviation,
        waited,
        LIVE_PATIENCE,
        maxGap,
        lastOpponent,
        false,
        Set.of(),
        false);
  }

  public Seeker avoiding(Set<UUID> others) {
    Set<UUID> all = new HashSet<>(blocked);
    all.addAll(others);
    return new Seeker(
        ticket,
        player,
        rating,
        deviation,
        waited,
        patience,
        maxGap,
        lastOpponent,
        lastAborted,
        all,
        alsoCasual);
  }

  /** The rating gap that this player accepts after their wait so far. */
  double reach(double fairGap) {
    if (takesAnyone()) {
      return Double.POSITIVE_INFINITY;
    }
    double share = (double) waited.toMillis() / patience.toMillis();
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
    return waited.compareTo(patience) >= 0;
  }
}
