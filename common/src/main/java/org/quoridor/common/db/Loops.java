package org.quoridor.common.db;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.ShutdownEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jboss.logging.Logger;

/**
 * Background work, each job on a thread of its own. Quarkus's scheduler ticks only once a second,
 * and cannot be woken early; flags, pairing and events need both.
 */
@Singleton
public class Loops {
  private static final Logger LOG = Logger.getLogger(Loops.class);
  private static final Duration PAUSE_AFTER_FAILURE = Duration.ofMillis(200);
  private static final Duration STOP_PATIENCE = Duration.ofSeconds(3);

  private final List<Thread> threads = new CopyOnWriteArrayList<>();
  private final List<Alarm> alarms = new CopyOnWriteArrayList<>();
  private final MeterRegistry metrics;
  private volatile boolean stopping;

  Loops(MeterRegistry metrics) {
    this.metrics = metrics;
  }

  /** Makes a loop run again at once. Rings that come during a round add just one more. */
  public static final class Alarm {
    private final Semaphore rings = new Semaphore(0);

    public void ring() {
      rings.release();
    }

    private void await(Duration atMost) throws InterruptedException {
      if (rings.tryAcquire(atMost.toNanos(), TimeUnit.NANOSECONDS)) {
        rings.drainPermits();
      }
    }
  }

  public void every(Duration interval, String name, Runnable job) {
    every(interval, name, job, new Alarm());
  }

  /** Runs the job now, and again after each pause of the interval or ring of the alarm. */
  public void every(Duration interval, String name, Runnable job, Alarm alarm) {
    Counter failures = metrics.counter("quoridor.job.failures", "task", name);
    Thread thread = new Thread(() -> repeat(interval, job, alarm, failures), name);
    thread.setDaemon(true);
    threads.add(thread);
    alarms.add(alarm);
    thread.start();
  }

  private void repeat(Duration interval, Runnable job, Alarm alarm, Counter failures) {
    boolean failing = false;
    try {
      while (!stopping) {
        try {
          job.run();
          failing = false;
          alarm.await(interval);
        } catch (RuntimeException e) {
          failures.increment();
          if (!failing && !stopping && !Outages.explain(e)) {
            LOG.errorf(e, "%s failed, and will try again", Thread.currentThread().getName());
          }
          failing = true;
          Thread.sleep(PAUSE_AFTER_FAILURE.toMillis());
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** Whether the service is shutting down, for a job that could otherwise go on and on. */
  public boolean stopping() {
    return stopping;
  }

  void stop(@Observes ShutdownEvent event) throws InterruptedException {
    stopping = true;
    alarms.forEach(Alarm::ring);
    long deadline = System.nanoTime() + STOP_PATIENCE.toNanos();
    for (Thread thread : threads) {
      TimeUnit.NANOSECONDS.timedJoin(thread, deadline - System.nanoTime());
    }
  }
}
