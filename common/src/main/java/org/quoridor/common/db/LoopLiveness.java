package org.quoridor.common.db;

import io.smallrye.health.api.AsyncHealthCheck;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Liveness;

/** A service with a broken background job asks to be restarted. Asking takes no worker thread. */
@Liveness
@Singleton
class LoopLiveness implements AsyncHealthCheck {
  private final Loops loops;

  LoopLiveness(Loops loops) {
    this.loops = loops;
  }

  @Override
  public Uni<HealthCheckResponse> call() {
    List<String> broken = loops.broken(System.nanoTime());
    return Uni.createFrom()
        .item(
            HealthCheckResponse.named("background-jobs")
                .status(broken.isEmpty())
                .withData("broken", String.join(", ", broken))
                .build());
  }
}
