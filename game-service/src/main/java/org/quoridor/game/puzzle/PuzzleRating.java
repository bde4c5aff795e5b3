package org.quoridor.game.puzzle;

/** A solver's or a puzzle's Glicko rating. An attempt is a game between the two. */
record PuzzleRating(double value, double deviation) {
  static final PuzzleRating NEW_SOLVER = new PuzzleRating(1200, 350);

  /** A new puzzle's rating is a guess. */
  static final double NEW_PUZZLE_DEVIATION = 250;

  /** Keeps a rating moving as its solver improves. */
  private static final double MIN_DEVIATION = 70;

  private static final double SCALE = Math.log(10) / 400;

  PuzzleRating after(PuzzleRating opponent, boolean won) {
    double weight = 1 / Math.sqrt(1 + 3 * Math.pow(SCALE * opponent.deviation / Math.PI, 2));
    double expected = 1 / (1 + Math.exp(-weight * SCALE * (value - opponent.value)));
    double variance =
        1 / (1 / (deviation * deviation) + Math.pow(SCALE * weight, 2) * expected * (1 - expected));
    return new PuzzleRating(
        value + SCALE * variance * weight * ((won ? 1 : 0) - expected),
        Math.max(MIN_DEVIATION, Math.sqrt(variance)));
  }

  int rounded() {
    return (int) Math.round(value);
  }
}
