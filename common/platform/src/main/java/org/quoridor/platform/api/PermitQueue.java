package org.quoridor.platform.api;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.quoridor.platform.db.ServerClock;

/** A fixed number of permits, which clients wait for in turn without holding a thread. */
final class PermitQueue {
  private static final int MAX_WAITING = 500;
  private static final Duration LONGEST_WAIT = Duration.ofSeconds(3);

  private final FairQueue<Waiter> waiting = new FairQueue<>();
  private final ServerClock clock;
  private final int permits;
  private int running;

  PermitQueue(int permits, ServerClock clock) {
    this.permits = Math.max(1, permits);
    this.clock = clock;
  }

  private record Waiter(Duration since, CompletableFuture<Boolean> admitted) {}

  int permits() {
    return permits;
  }

  synchronized int waiting() {
    return waiting.size();
  }

  /**
   * Completes with false if the turn comes too late, or the queue is full and the client has the
   * most in it.
   */
  CompletableFuture<Boolean> acquire(Client client) {
    Waiter waiter = new Waiter(clock.elapsed(), new CompletableFuture<>());
    Waiter evicted;
    synchronized (this) {
      if (running < permits) {
        running++;
        return CompletableFuture.completedFuture(true);
      }
      waiting.add(client, waiter);
      evicted = waiting.size() > MAX_WAITING ? waiting.evict() : null;
    }
    if (evicted != null) {
      evicted.admitted().complete(false);
    }
    return waiter.admitted();
  }

  void release() {
    for (Waiter next = handOver(); next != null; next = handOver()) {
      boolean inTime = clock.elapsed().minus(next.since()).compareTo(LONGEST_WAIT) < 0;
      next.admitted().complete(inTime);
      if (inTime) {
        return;
      }
    }
  }

  /** Returns the waiter that takes over a freed permit, or releases it and returns null. */
  private synchronized @Nullable Waiter handOver() {
    Waiter next = waiting.poll().orElse(null);
    if (next == null) {
      running--;
    }
    return next;
  }
}
