package org.quoridor.platform.api;

import io.micrometer.core.instrument.Metrics;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;

/**
 * Counts internal errors sent to clients, on sockets too. The counter is registered at startup,
 * because Prometheus sees no increase in a series that first appears at 1.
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
