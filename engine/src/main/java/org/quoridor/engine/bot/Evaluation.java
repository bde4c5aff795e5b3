package org.quoridor.engine.bot;

/** A judgement of a game for two, made without looking ahead. */
interface Evaluation {
  /** The lead of the seat to move, as a {@link Score} estimate. */
  int lead(Walk walk, int mover, int other);
}
