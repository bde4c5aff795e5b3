package org.quoridor.platform.api;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Rejects requests while too many wait for a worker thread. It measures the queue by submitting a
 * marker task periodically: every request admitted while the marker waits is queued behind it.
 * Counting requests in progress would not work, as long polls and streams last long but cost
 * little.
 */
@Singleton
class LoadShedder {
  private static final int MARK_EVERY = 16;
  private static final int LONGEST_QUEUE = 200;
  private static final Duration LONGEST_WAIT = Duration.ofMillis(500);

  private static final int LONGEST_QUEUE_IF_URGENT = 1000;

  private final AtomicLong admitted = new AtomicLong();
  private final AtomicReference<@Nullable Marker> waiting = new AtomicReference<>();
  private final ScheduledExecutorService workers;
  private final Counter refusals;
  private final ServiceApi api;

  LoadShedder(ServiceApi api, ScheduledExecutorService workers, MeterRegistry metrics) {
    this.api = api;
    this.workers = workers;
    refusals = metrics.counter("quoridor.overload.refusals");
  }

  private record Marker(long place, long nanos) {}

  /** Admits a request, or throws 503. */
  void admit(String path) {
    Marker marker = waiting.get();
    if (marker != null && tooFarBehind(marker, path)) {
      refusals.increment();
      throw CommonError.UNAVAILABLE.because("The server is overloaded. Retry in a moment.");
    }
    long place = admitted.incrementAndGet();
    if (place % MARK_EVERY == 0
        && waiting.compareAndSet(null, new Marker(place, System.nanoTime()))) {
      workers.execute(() -> waiting.set(null));
    }
  }

  private boolean tooFarBehind(Marker marker, String path) {
    long queue = admitted.get() - marker.place();
    boolean crowded =
        queue >= LONGEST_QUEUE || System.nanoTime() - marker.nanos() > LONGEST_WAIT.toNanos();
    return crowded && (queue >= LONGEST_QUEUE_IF_URGENT || !api.urgent(path));
  }
}
