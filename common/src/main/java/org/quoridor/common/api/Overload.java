package org.quoridor.common.api;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Refuses requests while too many wait for a thread. It learns of the queue by putting a marker in
 * it now and then: whatever is admitted while the marker waits is waiting too. Counting requests in
 * progress would not do, as polls and streams are in progress for long and cost nothing.
 */
@Singleton
class Overload {
  private static final int MARK_EVERY = 16;
  private static final int LONGEST_QUEUE = 200;
  private static final Duration LONGEST_WAIT = Duration.ofMillis(500);

  /** Clocks run during an overload, so moves and reconnects are the last to be refused. */
  private static final Pattern PLAY =
      Pattern.compile("/api/v1/games/[^/]+/(?:moves|socket|events)");

  private static final int LONGEST_QUEUE_FOR_PLAY = 1000;

  private final AtomicLong admitted = new AtomicLong();
  private final AtomicReference<@Nullable Marker> waiting = new AtomicReference<>();
  private final ScheduledExecutorService workers;
  private final Counter refusals;

  Overload(ScheduledExecutorService workers, MeterRegistry metrics) {
    this.workers = workers;
    refusals = metrics.counter("quoridor.overload.refusals");
  }

  private record Marker(long place, long nanos) {}

  /** Lets a request in, or throws its refusal. */
  void admit(String path) {
    Marker marker = waiting.get();
    if (marker != null && tooFarBehind(marker, path)) {
      refusals.increment();
      throw ErrorCode.UNAVAILABLE.because("The server is overloaded. Retry in a moment.");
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
    return crowded && (queue >= LONGEST_QUEUE_FOR_PLAY || !PLAY.matcher(path).matches());
  }
}
