package org.quoridor.gateway;

import io.vertx.core.Future;
import java.time.Duration;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/**
 * Sheds load for one service on one event loop, by counting the requests that wait for a connection
 * or a response. The gateway answers 503 itself, so the service does not accept and parse the
 * request.
 */
final class LoadShedder {
  /**
   * Above a replica's own limit, so that the replica sheds too and its metric shows the overload.
   */
  static final int PER_REPLICA = 400;

  /** Older requests are not counted, so that slow responses cannot shut others out. */
  static final Duration MAX_AGE = Duration.ofSeconds(2);

  static final Duration REPORT_EVERY = Duration.ofSeconds(10);

  private final Set<PendingRequest> oldestFirst = new LinkedHashSet<>();
  private final Upstream upstream;
  private final LongSupplier nanoTime;
  private final Consumer<String> log;
  private long nextReport;

  LoadShedder(Upstream upstream, LongSupplier nanoTime, Consumer<String> log) {
    this.upstream = upstream;
    this.nanoTime = nanoTime;
    this.log = log;
    nextReport = nanoTime.getAsLong();
  }

  private final class PendingRequest {
    final long since = nanoTime.getAsLong();
  }

  /** Whether there is room for another request. */
  boolean admits() {
    long now = nanoTime.getAsLong();
    for (Iterator<PendingRequest> requests = oldestFirst.iterator();
        requests.hasNext() && now - requests.next().since > MAX_AGE.toNanos(); ) {
      requests.remove();
    }
    if (oldestFirst.size() < PER_REPLICA * upstream.size()) {
      return true;
    }
    if (now - nextReport >= 0) {
      nextReport = now + REPORT_EVERY.toNanos();
      log.accept(upstream.service + " is overloaded, so the gateway is refusing requests.");
    }
    return false;
  }

  /** Counts a request from when {@code from} succeeds until {@code until} completes. */
  void count(Future<?> from, Future<?> until) {
    from.onSuccess(
        begun -> {
          PendingRequest pending = new PendingRequest();
          oldestFirst.add(pending);
          until.onComplete(any -> oldestFirst.remove(pending));
        });
  }
}
