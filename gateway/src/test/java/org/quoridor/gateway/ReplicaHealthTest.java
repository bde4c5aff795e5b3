package org.quoridor.gateway;

import static org.assertj.core.api.Assertions.assertThat;

import io.vertx.core.Future;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.Test;

class ReplicaHealthTest {
  private static final Future<Integer> SILENCE = Future.failedFuture(new TimeoutException());
  private final ReplicaHealth health = new ReplicaHealth();

  @Test
  void aLoneReplicaThatServesClientsIsNotHungHoweverLateItsProbes() {
    for (int probe = 0; probe < 5; probe++) {
      health.answered(201);
      health.probed(SILENCE, false);
    }
    assertThat(health.hung()).isFalse();
    health.probed(SILENCE, false);
    health.answered(503);
    health.probed(SILENCE, false);
    assertThat(health.hung()).isTrue();
  }

  @Test
  void clientsLeaveABusyReplicaWhenAnotherIsReady() {
    health.answered(200);
    health.probed(SILENCE, true);
    assertThat(health.hung()).isTrue();
    health.probed(Future.succeededFuture(200), true);
    assertThat(health.hung()).isFalse();
    assertThat(health.ready()).isTrue();
  }
}
