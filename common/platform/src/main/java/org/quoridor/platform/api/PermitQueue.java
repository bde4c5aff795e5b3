package org.quoridor.platform.api;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.quoridor.platform.db.ServerClock;

/** A fixed number of permits, which callers wait for in order without holding a thread. */
final class PermitQueue {
  private static final int MAX_WAITING = 500;
  private static final Duration LONGEST_WAIT = Duration.ofSeconds(3);

  private final Queue<Waiter> waiting = new ArrayDeque<>();
  private final ServerClock clock;
  private final int permits;
  private int running;

  PermitQueue(int permits, ServerClock clock) {
    this.permits = Math.max(1, permits);
    this.clock = clock;
  }

  private record Waiter(Instant since, CompletableFuture<Boolean> admitted) {}

  int permits() {
    return permits;
  }

  synchronized int waiting() {
    return waiting.size();
  }

  /** Completes with false if the queue is full, or the caller's turn comes too late. */
  synchronized CompletableFuture<Boolean> acquire() {
    if (running < permits) {
      running++;
      return CompletableFuture.completedFuture(true);
    }
    if (waiting.size() >= MAX_WAITING) {
      return CompletableFuture.completedFuture(false);
    }
    Waiter waiter = new Waiter(clock.now(), new CompletableFuture<>());
    waiting.add(waiter);
    return waiter.admitted();
  }

  void release() {
    for (Waiter next = handOver(); next != null; next = handOver()) {
      boolean inTime = clock.now().isBefore(next.since().plus(LONGEST_WAIT));
      next.admitted().complete(inTime);
      if (inTime) {
        return;
      }
    }
  }

  /** Returns the waiter that takes over a freed permit, or releases it and returns null. */
  private synchronized @Nullable Waiter handOver() {
    Waiter next = waiting.poll();
    if (next == null) {
      running--;
    }
    return next;
  }
}
