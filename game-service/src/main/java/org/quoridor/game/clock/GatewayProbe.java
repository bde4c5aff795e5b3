package org.quoridor.game.clock;

import io.quarkus.runtime.ShutdownDelayInitiatedEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.net.URI;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.quoridor.common.api.Peers;
import org.quoridor.common.db.Loops;

/** Whether players can get through to this replica. Behind a dead gateway it serves nobody. */
@Singleton
class GatewayProbe {
  private static final Duration INTERVAL = Duration.ofMillis(250);

  /** A gateway that hangs counts as away this soon, without waiting for the probe to time out. */
  private static final Duration GOOD_FOR = Duration.ofSeconds(1);

  private final Optional<URI> gateway;
  private volatile long goodUntil = System.nanoTime();
  private volatile boolean draining;

  GatewayProbe(@ConfigProperty(name = "quoridor.gateway-url") Optional<URI> gateway) {
    this.gateway = gateway;
  }

  void start(@Observes StartupEvent event, Loops loops, Peers peers) {
    gateway
        .map(base -> base.resolve("/q/health/live"))
        .ifPresent(
            uri ->
                loops.every(
                    INTERVAL,
                    "gateway-probe",
                    () -> {
                      boolean answered = peers.get(uri, Map.of()).isPresent();
                      goodUntil = System.nanoTime() + (answered ? GOOD_FOR.toNanos() : 0);
                    }));
  }

  void drain(@Observes ShutdownDelayInitiatedEvent event) {
    draining = true;
  }

  boolean reachable() {
    return !draining && (gateway.isEmpty() || System.nanoTime() - goodUntil < 0);
  }
}
