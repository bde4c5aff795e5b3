package org.quoridor.engine.bot;

import java.util.function.BooleanSupplier;

/** Counts the nodes of one search, and says when it must stop. */
final class Budget {
  /** Time is asked for once in this many nodes: about every tenth of a millisecond. */
  private static final int POLL_INTERVAL = 256;

  private final long maxNodes;
  private final BooleanSupplier timeUp;
  private long nodes;
  private boolean binding;
  private boolean spent;

  Budget(long maxNodes, BooleanSupplier timeUp) {
    this.maxNodes = maxNodes;
    this.timeUp = timeUp;
  }

  /** Lets the limits stop the search. Until then it runs on, so that there is always an answer. */
  void bind() {
    binding = true;
    check();
  }

  void countNode() {
    if (++nodes % POLL_INTERVAL == 0 && binding) {
      check();
    }
  }

  boolean spent() {
    return spent;
  }

  private void check() {
    spent = spent || nodes >= maxNodes || timeUp.getAsBoolean();
  }
}
