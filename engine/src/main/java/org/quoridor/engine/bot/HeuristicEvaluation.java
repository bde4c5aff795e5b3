package org.quoridor.engine.bot;

/** A hand-written evaluation for every set-up: distance to the goal, and walls in hand. */
final class HeuristicEvaluation implements Evaluation {
  /** Having the move is worth half a step. */
  private static final int TEMPO = Score.STEP / 2;

  /** The value of a wall in hand. In self-play 65 to 130 does equally well; more hoards walls. */
  private static final int WALL = 130;

  /** The last wall is worth more than the others: while it is in hand, no path is safe. */
  private static final int LAST_WALL = 100;

  @Override
  public int lead(SearchState state, int mover, int other) {
    return Score.estimate(TEMPO + standing(state, mover) - standing(state, other));
  }

  static int standing(SearchState state, int seat) {
    int walls = state.board().wallsLeft(seat);
    return WALL * walls + (walls > 0 ? LAST_WALL : 0) - Score.STEP * state.distance(seat);
  }
}
