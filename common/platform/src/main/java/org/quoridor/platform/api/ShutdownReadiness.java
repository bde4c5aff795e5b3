package org.quoridor.platform.api;

import io.quarkus.runtime.ShutdownDelayInitiatedEvent;
import io.smallrye.health.api.AsyncHealthCheck;
import io.smallrye.mutiny.Uni;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Readiness;

/**
 * Fails readiness during shutdown. This replaces Quarkus's own check, which waits for a worker
 * thread and so makes a busy service look dead.
 */
@Readiness
@Singleton
class ShutdownReadiness implements AsyncHealthCheck {
  private volatile boolean stopping;

  void on(@Observes ShutdownDelayInitiatedEvent event) {
    stopping = true;
  }

  @Override
  public Uni<HealthCheckResponse> call() {
    return Uni.createFrom().item(HealthCheckResponse.named("running").status(!stopping).build());
  }
}
