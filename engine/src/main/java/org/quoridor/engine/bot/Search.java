package org.quoridor.engine.bot;

/** A search algorithm that scores one root move. */
interface Search {
  /**
   * The score of the root move just played, for its player, searching {@code depth} more plies. A
   * score outside the window is only a bound. Any score is invalid once the budget is exhausted.
   */
  int afterFirstMove(int depth, int alpha, int beta);
}
