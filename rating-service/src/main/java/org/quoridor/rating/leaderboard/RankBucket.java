package org.quoridor.rating.leaderboard;

/**
 * The sort key within a ladder. Ascending, it gives established players by descending rounded
 * rating, and then the rest. Players in one bucket share a rank.
 */
final class RankBucket {
  /** Above any rating. Adding it to a bucket moves a player out of the established tier. */
  static final int TIER = 10_000;

  private RankBucket() {}

  static int of(double rating, boolean established) {
    return (established ? TIER : 2 * TIER) - (int) Math.round(rating);
  }

  static boolean established(int bucket) {
    return bucket < TIER;
  }
}
