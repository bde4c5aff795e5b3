package org.quoridor.game.clock;

import io.smallrye.health.api.AsyncHealthCheck;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Readiness;
import org.quoridor.common.db.DatabaseWatch;

/**
 * Whether this replica can store moves. While it cannot, it is not ready and keeps no clock going.
 */
@Readiness
@Singleton
public class MoveStorage implements AsyncHealthCheck {
  private final DatabaseWatch database;
  private volatile boolean failing;

  MoveStorage(DatabaseWatch database) {
    this.database = database;
  }

  /** The writer of moves reports how each of its statements went. */
  public void report(boolean succeeded) {
    failing = !succeeded;
  }

  boolean works() {
    return !failing && !database.away();
  }

  @Override
  public Uni<HealthCheckResponse> call() {
    return Uni.createFrom().item(HealthCheckResponse.named("move-storage").status(works()).build());
  }
}
