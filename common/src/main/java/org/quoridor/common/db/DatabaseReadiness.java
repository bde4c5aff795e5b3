package org.quoridor.common.db;

import jakarta.inject.Singleton;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Readiness;

/** A service is ready only while its database answers. */
@Readiness
@Singleton
class DatabaseReadiness implements HealthCheck {
  private final DatabaseWatch database;

  DatabaseReadiness(DatabaseWatch database) {
    this.database = database;
  }

  @Override
  public HealthCheckResponse call() {
    return HealthCheckResponse.named("database").status(!database.away()).build();
  }
}
