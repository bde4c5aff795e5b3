package org.quoridor.tools;

import java.util.Locale;

/** One side's wins in a match. There are no draws. */
record MatchScore(int wins, int games) {
  /** 95% of a normal distribution lies within this many standard deviations. */
  private static final double Z = 1.96;

  MatchScore plus(boolean won) {
    return new MatchScore(wins + (won ? 1 : 0), games + 1);
  }

  /** The score with Wilson's interval, which holds for short and one-sided matches too. */
  @Override
  public String toString() {
    double share = (double) wins / games;
    double weight = games + Z * Z;
    double centre = (wins + Z * Z / 2) / weight;
    double spread = Z * Math.sqrt(games * share * (1 - share) + Z * Z / 4) / weight;
    return String.format(
        Locale.ROOT,
        "%d of %d, %.1f%% (95%% confidence: %.1f%% to %.1f%%)",
        wins,
        games,
        100 * share,
        100 * Math.max(0, centre - spread),
        100 * (centre + spread));
  }
}
