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
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class BackgroundJobsTest {
  private final JobMonitor monitor = new JobMonitor(new SimpleMeterRegistry());
  private final AtomicLong nanoTime = new AtomicLong();
  private final Activity activity = new Activity(Duration.ofSeconds(10), nanoTime::get);
  private final BackgroundJobs jobs = new BackgroundJobs(monitor, activity);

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
    jobs.repeat(
        name,
        Duration.ofDays(1),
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
    jobs.repeat(
        "stuck",
        Duration.ofDays(1),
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

  @Test
  void anIdleReplicasLoopsRunAtOnceWhenWorkArrives() throws InterruptedException {
    nanoTime.set(Duration.ofSeconds(11).toNanos());
    Semaphore rounds = new Semaphore(0);
    jobs.start(
        "sleepy",
        LoopTiming.every(Duration.ofDays(1)).whenIdle(Duration.ofDays(1)),
        Loop.of(rounds::release));
    assertThat(rounds.tryAcquire(1, TimeUnit.MINUTES)).isTrue();
    assertThat(activity.idle()).isTrue();

    activity.keepBusy();

    assertThat(rounds.tryAcquire(1, TimeUnit.MINUTES)).isTrue();
    assertThat(activity.idle()).isFalse();
  }

  @Test
  void aLoopWithABacklogRunsAgainAtOnceAndKeepsTheReplicaBusy() throws InterruptedException {
    CountDownLatch backlog = new CountDownLatch(3);
    nanoTime.set(Duration.ofSeconds(11).toNanos());

    jobs.start(
        "backlog",
        LoopTiming.every(Duration.ofDays(1)),
        () -> {
          backlog.countDown();
          return backlog.getCount() > 0 ? Loop.Due.NOW : Loop.Due.LATER;
        });

    assertThat(backlog.await(1, TimeUnit.MINUTES)).isTrue();
    assertThat(activity.idle()).isFalse();
    nanoTime.set(Duration.ofSeconds(22).toNanos());
    assertThat(activity.idle()).isTrue();
  }

  @Test
  void aLoopRestsOnlyUnderSteadyLoadAndNeverForLongerThanItsWindow() {
    Throttle throttle = new Throttle(Duration.ofNanos(100), 0);
    long now = 0;
    List<Long> rests = new ArrayList<>();
    for (int round = 0; round < 20; round++) {
      long rest = throttle.restAfter(now, now + 5);
      rests.add(rest);
      now += 5 + rest;
    }
    assertThat(rests).startsWith(0L, 0L, 0L, 0L, 0L).endsWith(45L, 45L);
    assertThat(throttle.restAfter(now, now + 30)).isEqualTo(70);
    assertThat(throttle.restAfter(now + 1000, now + 1010)).isZero();
  }

  @Test
  void theRestsThatALoopSkipsToClearABacklogAreNotTakenAfterwards() {
    Throttle throttle = new Throttle(Duration.ofNanos(100), 0);
    long rest = 0;
    for (long now = 0; now < 10_000; now += 5) {
      rest = throttle.restAfter(now, now + 5);
    }
    assertThat(rest).isEqualTo(45);
  }
}
