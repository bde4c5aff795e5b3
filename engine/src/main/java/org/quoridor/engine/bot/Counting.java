package org.quoridor.engine.bot;

/** Judges by steps to go and walls in hand, which serves in every set-up. */
final class Counting implements Evaluation {
  /** Having the move is worth half a step. */
  private static final int TEMPO = Score.STEP / 2;

  /** In self-play anything from 65 to 130 does equally well, and more hoards walls. */
  private static final int WALL = 130;

  /** The last wall is worth more than the others: while it is in hand, no path is safe. */
  private static final int LAST_WALL = 100;

  @Override
  public int lead(Walk walk, int mover, int other) {
    return Score.estimate(TEMPO + standing(walk, mover) - standing(walk, other));
  }

  static int standing(Walk walk, int seat) {
    int walls = walk.board().wallsLeft(seat);
    return WALL * walls + (walls > 0 ? LAST_WALL : 0) - Score.STEP * walk.distance(seat);
  }
}
