package org.quoridor.rating.leaderboard;

import org.quoridor.contracts.Ladder;

/**
 * The leaderboard's sort key, stored in the column {@code shelf}. Ascending, it gives established
 * players by descending rounded rating, then the rest, and then the bots in the same way. Players
 * in one bucket share a rank.
 */
public final class RankBucket {
  /** Above any rating. Adding it to a bucket moves a player out of the established tier. */
  static final int TIER = 10_000;

  /** Added to the bucket of a bot. */
  static final int BOTS = 100_000;

  /** Between the buckets of people and those of bots. */
  static final int BORDER = BOTS / 2;

  private RankBucket() {}

  static int of(Ladder ladder, double rating, boolean established) {
    return (ladder == Ladder.BOTS ? BOTS : 0)
        + (established ? TIER : 2 * TIER)
        - (int) Math.round(rating);
  }

  static boolean established(int bucket) {
    return bucket - (bucket > BORDER ? BOTS : 0) < TIER;
  }

  /** The SQL condition that the column {@code shelf} is on the ladder. */
  public static String on(Ladder ladder) {
    return (ladder == Ladder.BOTS ? "shelf > " : "shelf < ") + BORDER;
  }
}
