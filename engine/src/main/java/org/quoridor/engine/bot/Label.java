package org.quoridor.engine.bot;

/** How good a move was, by how much of the mover's chance of winning it gave away. */
public enum Label {
  BEST,
  GOOD,
  INACCURACY,
  MISTAKE,
  BLUNDER;

  // In a level game these are losses of about 0.8, 1.7 and 3 steps; in a decided one, far more.
  private static final double INACCURATE_LOSS = 0.1;
  private static final double MISTAKEN_LOSS = 0.2;
  private static final double BLUNDERING_LOSS = 0.32;

  /** Whether it is an inaccuracy or worse. */
  public boolean isMistake() {
    return this != BEST && this != GOOD;
  }

  static Label of(int bestScore, int playedScore) {
    if (playedScore >= bestScore) {
      return BEST;
    }
    double loss = Score.chance(bestScore) - Score.chance(playedScore);
    if (loss < INACCURATE_LOSS) {
      return GOOD;
    }
    if (loss < MISTAKEN_LOSS) {
      return INACCURACY;
    }
    return loss < BLUNDERING_LOSS ? MISTAKE : BLUNDER;
  }
}
