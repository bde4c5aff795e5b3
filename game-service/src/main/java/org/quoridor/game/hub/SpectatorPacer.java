package org.quoridor.game.hub;

import java.time.Duration;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.locks.LockSupport;

/**
 * Sends a large audience its messages a few connections at a time. Thousands of writes at once
 * would occupy the event loops, here and in the gateway, and players' messages would wait behind
 * them.
 */
final class SpectatorPacer {
  /** An audience of up to this size is sent its messages at once. */
  static final int SLICE = 25;

  /** Long messages, such as standings, go to fewer connections at a time. */
  private static final int SLICE_LENGTH = 48 * 1024;

  private static final Duration PAUSE = Duration.ofMillis(1);

  /** The time that the players' copies get to pass the gateway first. */
  private static final Duration HEAD_START = Duration.ofMillis(3);

  private final Set<ClientConnection> waiting = new LinkedHashSet<>();
  private final Executor thread;

  SpectatorPacer(Executor thread) {
    this.thread = thread;
  }

  /** Has the messages that these connections hold sent soon. */
  synchronized void flushSoon(List<ClientConnection> connections) {
    if (waiting.isEmpty()) {
      thread.execute(() -> flushSlice(HEAD_START));
    }
    waiting.addAll(connections);
  }

  private void flushSlice(Duration after) {
    LockSupport.parkNanos(after.toNanos());
    synchronized (this) {
      Iterator<ClientConnection> next = waiting.iterator();
      int length = 0;
      for (int count = 0; count < SLICE && length < SLICE_LENGTH && next.hasNext(); count++) {
        ClientConnection connection = next.next();
        next.remove();
        length += connection.heldLength();
        connection.flush();
      }
      if (!waiting.isEmpty()) {
        thread.execute(() -> flushSlice(PAUSE));
      }
    }
  }
}
