package org.quoridor.platform.db;

import io.smallrye.health.api.AsyncHealthCheck;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Readiness;

/** Fails readiness while the database cannot accept writes. The check needs no worker thread. */
@Readiness
@Singleton
class DatabaseReadiness implements AsyncHealthCheck {
  private final DatabaseMonitor database;

  DatabaseReadiness(DatabaseMonitor database) {
    this.database = database;
  }

  @Override
  public Uni<HealthCheckResponse> call() {
    return Uni.createFrom()
        .item(HealthCheckResponse.named("database").status(!database.isDown()).build());
  }
}
