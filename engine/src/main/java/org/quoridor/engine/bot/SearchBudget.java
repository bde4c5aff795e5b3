package org.quoridor.engine.bot;

import java.util.function.BooleanSupplier;

/** The node and time limits of one search. */
final class SearchBudget {
  /** The clock is checked once in this many nodes: about every 0.1 ms. */
  private static final int POLL_INTERVAL = 256;

  private final long maxNodes;
  private final BooleanSupplier timeUp;
  private long nodes;
  private boolean enforced;
  private boolean exhausted;

  SearchBudget(long maxNodes, BooleanSupplier timeUp) {
    this.maxNodes = maxNodes;
    this.timeUp = timeUp;
  }

  /** Starts enforcing the limits. They are off at first, so that every search finds a move. */
  void enforce() {
    enforced = true;
    check();
  }

  void countNode() {
    if (++nodes % POLL_INTERVAL == 0 && enforced) {
      check();
    }
  }

  boolean exhausted() {
    return exhausted;
  }

  private void check() {
    exhausted = exhausted || nodes >= maxNodes || timeUp.getAsBoolean();
  }
}
