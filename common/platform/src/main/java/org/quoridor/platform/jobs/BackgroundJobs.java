package org.quoridor.platform.jobs;

import io.quarkus.runtime.ShutdownEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.eclipse.microprofile.health.Liveness;

/**
 * Gives a thread to each {@link Loop}. Housekeeping that runs rarely is {@code @Scheduled} instead.
 */
@Singleton
public class BackgroundJobs {
  private static final Duration PAUSE_AFTER_FAILURE = Duration.ofMillis(200);
  private static final Duration STOP_TIMEOUT = Duration.ofSeconds(3);

  private final Map<Thread, Trigger> loops = new ConcurrentHashMap<>();
  private final JobMonitor monitor;
  private final Activity activity;
  private volatile boolean stopping;

  protected BackgroundJobs(@Liveness JobMonitor monitor, Activity activity) {
    this.monitor = monitor;
    this.activity = activity;
  }

  /** Makes a loop run again at once. Firing it several times during a run adds one more run. */
  public static final class Trigger {
    private final Semaphore fired = new Semaphore(0);

    public void fire() {
      fired.release();
    }

    private void await(Duration atMost) throws InterruptedException {
      if (fired.tryAcquire(atMost.toNanos(), TimeUnit.NANOSECONDS)) {
        fired.drainPermits();
      }
    }
  }

  /** An executor with one thread, which runs tasks in the order given. */
  public Executor executor(String name) {
    JobMonitor.Job job = monitor.job(name);
    Executor thread = Executors.newSingleThreadExecutor(task -> daemon(name, task));
    return task -> thread.execute(() -> job.run(Loop.of(task)));
  }

  /** Runs a task now, and again after each interval. */
  public void repeat(String name, Duration interval, Runnable task) {
    start(name, LoopTiming.every(interval), Loop.of(task));
  }

  public void start(String name, LoopTiming timing, Loop loop) {
    start(name, timing, loop, new Trigger());
  }

  /** Runs a round now, and the next when it is due, or as soon as the trigger fires. */
  public void start(String name, LoopTiming timing, Loop loop, Trigger trigger) {
    activity.onWake(trigger::fire);
    JobMonitor.Job job = monitor.job(name);
    Thread thread =
        daemon(
            name,
            () -> {
              try {
                run(job, timing, loop, trigger);
              } catch (InterruptedException e) {
                job.failed(new AssertionError("Nothing interrupts a loop", e));
              }
            });
    loops.put(thread, trigger);
    thread.start();
  }

  private void run(JobMonitor.Job job, LoopTiming timing, Loop loop, Trigger trigger)
      throws InterruptedException {
    Throttle throttle = new Throttle(timing.batchWindow(), System.nanoTime());
    while (!stopping) {
      long start = System.nanoTime();
      Loop.Due due = job.run(loop).orElse(null);
      if (due == null) {
        Thread.sleep(PAUSE_AFTER_FAILURE.toMillis());
        continue;
      }
      long rest = throttle.restAfter(start, System.nanoTime());
      if (due != Loop.Due.LATER) {
        activity.keepBusy();
      }
      if (due != Loop.Due.NOW) {
        LockSupport.parkNanos(rest);
        trigger.await(activity.idle() ? timing.idleInterval() : timing.interval());
      }
    }
  }

  private static Thread daemon(String name, Runnable body) {
    Thread thread = new Thread(body, name);
    thread.setDaemon(true);
    return thread;
  }

  public boolean stopping() {
    return stopping;
  }

  void stop(@Observes ShutdownEvent event) throws InterruptedException {
    stopping = true;
    monitor.stopLogging();
    loops.values().forEach(Trigger::fire);
    long deadline = System.nanoTime() + STOP_TIMEOUT.toNanos();
    for (Thread loop : loops.keySet()) {
      TimeUnit.NANOSECONDS.timedJoin(loop, deadline - System.nanoTime());
    }
  }
}
