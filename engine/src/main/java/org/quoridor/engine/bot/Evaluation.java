package org.quoridor.engine.bot;

/** A static evaluation of a two-player position. */
interface Evaluation {
  /** The lead of the seat to move, as a {@link Score} estimate. */
  int lead(SearchState state, int mover, int other);
}
