package org.quoridor.common.api;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.concurrent.ScheduledExecutorService;
import org.quoridor.common.db.Loops;

/**
 * Tells when work waits too long for a thread. More work is then refused, so that the queue drains.
 */
@Singleton
class Overload {
  private static final Duration PROBE_EVERY = Duration.ofMillis(50);
  private static final Duration LONGEST_WAIT = Duration.ofMillis(500);

  private final Counter refusals;
  private volatile boolean waiting;
  private volatile long waitingSince;

  Overload(MeterRegistry metrics) {
    refusals = metrics.counter("quoridor.overload.refusals");
  }

  void start(@Observes StartupEvent event, Loops loops, ScheduledExecutorService workers) {
    loops.every(
        PROBE_EVERY,
        "overload-probe",
        () -> {
          if (!waiting) {
            waitingSince = System.nanoTime();
            waiting = true;
            workers.execute(() -> waiting = false);
          }
        });
  }

  void check() {
    if (waiting && System.nanoTime() - waitingSince > LONGEST_WAIT.toNanos()) {
      refusals.increment();
      throw ErrorCode.UNAVAILABLE.because("The server is overloaded. Retry in a moment.");
    }
  }
}
