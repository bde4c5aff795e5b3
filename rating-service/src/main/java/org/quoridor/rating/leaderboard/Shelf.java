package org.quoridor.rating.leaderboard;

/**
 * The leaderboard's sort key, lowest first: established players by falling whole rating, and then
 * the rest. Players on one shelf share a rank.
 */
final class Shelf {
  /** Above any rating; adding it to an established player's shelf demotes them. */
  static final int TIER = 10_000;

  private Shelf() {}

  static int of(double rating, boolean established) {
    return (established ? TIER : 2 * TIER) - (int) Math.round(rating);
  }

  static boolean established(int shelf) {
    return shelf < TIER;
  }
}
