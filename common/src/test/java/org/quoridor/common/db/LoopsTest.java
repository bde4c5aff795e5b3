package org.quoridor.common.db;

import static org.assertj.core.api.Assertions.assertThat;

import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class LoopsTest {
  private final Loops loops = new Loops(new SimpleMeterRegistry());

  @AfterEach
  void stop() throws InterruptedException {
    loops.stop(null);
  }

  private HealthCheckResponse liveness() {
    return new LoopLiveness(loops).call().await().indefinitely();
  }

  /** Starts a job whose first round does the action, and waits for its second round. */
  private void runPast(String name, Runnable action) throws InterruptedException {
    CountDownLatch rounds = new CountDownLatch(2);
    loops.every(
        Duration.ofDays(1),
        name,
        () -> {
          rounds.countDown();
          if (rounds.getCount() == 1) {
            action.run();
          }
        });
    assertThat(rounds.await(1, TimeUnit.MINUTES)).isTrue();
  }

  @Test
  void anExceptionIsTriedAgainAndAnErrorAlsoEndsLiveness() throws InterruptedException {
    runPast(
        "unlucky",
        () -> {
          throw new IllegalStateException("planted");
        });
    assertThat(liveness().getStatus()).isEqualTo(HealthCheckResponse.Status.UP);

    runPast(
        "damaged",
        () -> {
          throw new NoClassDefFoundError("planted");
        });
    assertThat(liveness().getStatus()).isEqualTo(HealthCheckResponse.Status.DOWN);
    assertThat(liveness().getData()).hasValue(Map.of("broken", "damaged"));
  }

  @Test
  void aRoundThatNeverEndsIsBroken() {
    CompletableFuture<Void> started = new CompletableFuture<>();
    CompletableFuture<Void> freed = new CompletableFuture<>();
    loops.every(
        Duration.ofDays(1),
        "stuck",
        () -> {
          started.complete(null);
          freed.join();
        });
    started.join();

    assertThat(loops.broken(System.nanoTime())).isEmpty();
    assertThat(loops.broken(System.nanoTime() + Loops.LONGEST_ROUND.toNanos()))
        .containsExactly("stuck");
    freed.complete(null);
  }
}
