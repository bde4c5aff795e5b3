package org.quoridor.common.api;

import io.micrometer.core.instrument.Metrics;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;

/**
 * Counts the faults that clients are told of, on sockets too. The count is there from the start, as
 * Prometheus sees no rise in a series that first appears at 1.
 */
@Singleton
class ServerErrors {
  private static final String NAME = "quoridor.server.errors";

  void start(@Observes StartupEvent event) {
    Metrics.counter(NAME);
  }

  static void count() {
    Metrics.counter(NAME).increment();
  }
}
