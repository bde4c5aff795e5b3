package org.quoridor.engine.bot;

/** A way to find out what a first move is worth. */
interface Search {
  /**
   * The score for the player who made the walk's only move, looking so many plies beyond it. A
   * score outside the window is only a bound, and any score is void once the budget is spent.
   */
  int afterFirstMove(int depth, int alpha, int beta);
}
