package org.quoridor.platform.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class BackgroundJobsTest {
  private final JobMonitor monitor = new JobMonitor(new SimpleMeterRegistry());
  private final BackgroundJobs jobs = new BackgroundJobs(monitor);

  @AfterEach
  void stop() throws InterruptedException {
    jobs.stop(null);
  }

  private HealthCheckResponse liveness() {
    return monitor.call().await().indefinitely();
  }

  /** Starts a job whose first round does the action, and waits for its second round. */
  private void runPast(String name, Runnable action) throws InterruptedException {
    CountDownLatch rounds = new CountDownLatch(2);
    jobs.loop(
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
    jobs.loop(
        Duration.ofDays(1),
        "stuck",
        () -> {
          started.complete(null);
          freed.join();
        });
    started.join();

    assertThat(monitor.broken(System.nanoTime())).isEmpty();
    assertThat(monitor.broken(System.nanoTime() + JobMonitor.STUCK_AFTER.toNanos()))
        .containsExactly("stuck");
    freed.complete(null);
  }

  @Test
  void anExecutorKeepsItsOrderAndGoesOnAfterAFailure() {
    Executor executor = jobs.executor("ordered");
    List<Integer> ran = new ArrayList<>();
    executor.execute(() -> ran.add(1));
    executor.execute(
        () -> {
          throw new NoClassDefFoundError("planted");
        });
    CompletableFuture.runAsync(() -> ran.add(2), executor).join();

    assertThat(ran).containsExactly(1, 2);
    assertThat(monitor.broken(System.nanoTime())).containsExactly("ordered");
  }
}
