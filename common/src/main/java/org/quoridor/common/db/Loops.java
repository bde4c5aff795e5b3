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

  /** Every round of a job is far shorter, since all that it can wait for has a time limit. */
  static final Duration LONGEST_ROUND = Duration.ofMinutes(5);

  private final List<Loop> loops = new CopyOnWriteArrayList<>();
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
    Loop loop = new Loop(interval, name, job, alarm);
    loops.add(loop);
    loop.thread.start();
  }

  private final class Loop {
    private final Duration interval;
    private final Runnable job;
    private final Alarm alarm;
    private final Counter failures;
    private final Thread thread;
    private volatile long roundStartedAt;
    private volatile boolean inRound;

    /** An Error can leave any state behind. The job goes on, but only a restart is trusted. */
    private volatile boolean broken;

    private boolean failing;

    Loop(Duration interval, String name, Runnable job, Alarm alarm) {
      this.interval = interval;
      this.job = job;
      this.alarm = alarm;
      failures = metrics.counter("quoridor.job.failures", "task", name);
      thread = new Thread(this::repeat, name);
      thread.setDaemon(true);
    }

    private void repeat() {
      try {
        while (!stopping) {
          round();
          if (failing) {
            Thread.sleep(PAUSE_AFTER_FAILURE.toMillis());
          } else {
            alarm.await(interval);
          }
        }
      } catch (InterruptedException e) {
        broken = true;
        Thread.currentThread().interrupt();
      }
    }

    private void round() {
      roundStartedAt = System.nanoTime();
      inRound = true;
      try {
        job.run();
        failing = false;
      } catch (RuntimeException | Error e) {
        failures.increment();
        if (e instanceof Error) {
          broken = true;
        }
        if (!failing && !stopping && !Outages.explain(e)) {
          LOG.errorf(e, "%s failed, and will try again", thread.getName());
        }
        failing = true;
      } finally {
        inRound = false;
      }
    }
  }

  /** The names of the jobs that have thrown an Error, or are stuck in a round. */
  List<String> broken(long nanoTime) {
    return loops.stream()
        .filter(
            loop ->
                loop.broken
                    || (loop.inRound && nanoTime - loop.roundStartedAt > LONGEST_ROUND.toNanos()))
        .map(loop -> loop.thread.getName())
        .toList();
  }

  /** Whether the service is shutting down, for a job that could otherwise go on and on. */
  public boolean stopping() {
    return stopping;
  }

  void stop(@Observes ShutdownEvent event) throws InterruptedException {
    stopping = true;
    loops.forEach(loop -> loop.alarm.ring());
    long deadline = System.nanoTime() + STOP_PATIENCE.toNanos();
    for (Loop loop : loops) {
      TimeUnit.NANOSECONDS.timedJoin(loop.thread, deadline - System.nanoTime());
    }
  }
}
