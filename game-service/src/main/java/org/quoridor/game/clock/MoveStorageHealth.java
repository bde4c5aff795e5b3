package org.quoridor.game.clock;

import io.smallrye.health.api.AsyncHealthCheck;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Readiness;
import org.quoridor.platform.db.DatabaseMonitor;

/** Whether this replica can store moves. If not, it fails readiness and sends no heartbeat. */
@Readiness
@Singleton
public class MoveStorageHealth implements AsyncHealthCheck {
  private final DatabaseMonitor database;
  private volatile boolean failing;

  MoveStorageHealth(DatabaseMonitor database) {
    this.database = database;
  }

  /** Called by the game writer with the result of each write. */
  public void report(boolean succeeded) {
    failing = !succeeded;
  }

  boolean works() {
    return !failing && !database.isDown();
  }

  @Override
  public Uni<HealthCheckResponse> call() {
    return Uni.createFrom().item(HealthCheckResponse.named("move-storage").status(works()).build());
  }
}
