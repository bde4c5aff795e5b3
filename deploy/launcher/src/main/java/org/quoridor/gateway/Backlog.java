package org.quoridor.gateway;

import io.vertx.core.Future;
import java.time.Duration;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/**
 * The requests of one event loop that wait for a service's connection or for its answer. A service
 * sheds load too, but only after it has paid for a connection and for reading the request.
 */
final class Backlog {
  /** More than a replica lets wait, so that it refuses too, and its metric shows the overload. */
  static final int PER_REPLICA = 400;

  /** After this a request no longer counts, so that long answers cannot shut others out. */
  static final Duration MEMORY = Duration.ofSeconds(2);

  static final Duration REPORT_EVERY = Duration.ofSeconds(10);

  private final Set<Place> oldestFirst = new LinkedHashSet<>();
  private final Upstream upstream;
  private final LongSupplier nanoTime;
  private final Consumer<String> log;
  private long nextReport;

  Backlog(Upstream upstream, LongSupplier nanoTime, Consumer<String> log) {
    this.upstream = upstream;
    this.nanoTime = nanoTime;
    this.log = log;
    nextReport = nanoTime.getAsLong();
  }

  private final class Place {
    final long since = nanoTime.getAsLong();
  }

  /** Whether there is room for another request. */
  boolean admits() {
    long now = nanoTime.getAsLong();
    for (Iterator<Place> places = oldestFirst.iterator();
        places.hasNext() && now - places.next().since > MEMORY.toNanos(); ) {
      places.remove();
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

  /** Counts a request from one moment until another. */
  void count(Future<?> from, Future<?> until) {
    from.onSuccess(
        begun -> {
          Place place = new Place();
          oldestFirst.add(place);
          until.onComplete(any -> oldestFirst.remove(place));
        });
  }
}
