package org.quoridor.engine.bot;

/** How far a search may go: it stops at whichever limit comes first. */
record SearchLimits(int depth, long nodes) {
  /** Beyond any depth that is reached while walls are in hand. */
  static final int MAX_DEPTH = 48;
}
