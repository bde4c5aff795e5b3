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
 * Starts threads for the background work that {@code @Scheduled} cannot do: loops that run more
 * than once a second or are woken early, and work that must go on while every worker thread is
 * busy.
 */
@Singleton
public class BackgroundJobs {
  private static final Duration PAUSE_AFTER_FAILURE = Duration.ofMillis(200);
  private static final Duration STOP_TIMEOUT = Duration.ofSeconds(3);

  private final Map<Thread, Trigger> loops = new ConcurrentHashMap<>();
  private final JobMonitor monitor;
  private final Activity activity;
  private volatile boolean stopping;

  BackgroundJobs(@Liveness JobMonitor monitor, Activity activity) {
    this.monitor = monitor;
    this.activity = activity;
  }

  /** Makes a loop run again at once. Firing it several times during a run adds one more run. */
  public static final class Trigger {
    private final Semaphore fired = new Semaphore(0);
    private volatile boolean backlog;

    public void fire() {
      fired.release();
    }

    /** For a round that took a full batch: the next one follows without a rest. */
    public void fireForBacklog() {
      backlog = true;
      fire();
    }

    private void rest(long nanos) {
      if (!backlog && nanos > 0) {
        LockSupport.parkNanos(nanos);
      }
      backlog = false;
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
    return task -> thread.execute(() -> job.run(task));
  }

  public void loop(Duration interval, String name, Runnable task) {
    loop(interval, name, task, new Trigger());
  }

  public void loop(Duration interval, String name, Runnable task, Trigger trigger) {
    loop(Pace.every(interval), name, task, trigger);
  }

  public void loop(Pace pace, String name, Runnable task) {
    loop(pace, name, task, new Trigger());
  }

  /** Runs the task now, and again after each interval, or as soon as the trigger fires. */
  public void loop(Pace pace, String name, Runnable task, Trigger trigger) {
    activity.onWake(trigger::fire);
    Throttle throttle = new Throttle(pace.batchWindow(), System.nanoTime());
    JobMonitor.Job job = monitor.job(name);
    Thread thread =
        daemon(
            name,
            () -> {
              try {
                while (!stopping) {
                  long start = System.nanoTime();
                  if (job.run(task)) {
                    trigger.rest(throttle.restAfter(start, System.nanoTime()));
                    trigger.await(activity.idle() ? pace.idleInterval() : pace.interval());
                  } else {
                    Thread.sleep(PAUSE_AFTER_FAILURE.toMillis());
                  }
                }
              } catch (InterruptedException e) {
                job.failed(new AssertionError("Nothing interrupts a loop", e));
              }
            });
    loops.put(thread, trigger);
    thread.start();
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
