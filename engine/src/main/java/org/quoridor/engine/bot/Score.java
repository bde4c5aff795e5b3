package org.quoridor.engine.bot;

/** The scale of a search's scores: estimates, then races that look safe, then forced wins. */
final class Score {
  static final int STEP = 100;

  /** The lead at which the odds of winning are e to 1. The network is trained to this scale. */
  static final int LOGIT = 2 * STEP;

  /** No estimate goes beyond this. */
  static final int MAX_ESTIMATE = 25 * STEP;

  /** A race that no wall can change, less a little for each step still to go. */
  static final int SAFE_RACE = 100 * STEP;

  /** A pawn on its goal, less one for each ply that it takes to get there. */
  static final int WIN = 300 * STEP;

  static final int INFINITE = WIN + 10 * STEP;

  /** A game lasts at most 1,000 plies, so every forced win scores more than this. */
  private static final int SLOWEST_WIN = WIN - 1000;

  private Score() {}

  static boolean isForced(int score) {
    return Math.abs(score) > SLOWEST_WIN;
  }

  static boolean isEstimate(int score) {
    return Math.abs(score) <= MAX_ESTIMATE;
  }

  static int estimate(int lead) {
    return Math.max(-MAX_ESTIMATE, Math.min(MAX_ESTIMATE, lead));
  }

  static double steps(int score) {
    return isEstimate(score) ? (double) score / STEP : Math.signum(score) * Advice.DECIDED;
  }

  /** The chance of winning that a score stands for. */
  static double chance(int score) {
    return 1 / (1 + Math.exp((double) -score / LOGIT));
  }
}
