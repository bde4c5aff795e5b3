package org.quoridor.platform.jobs;

import io.quarkus.scheduler.Scheduled;
import io.quarkus.scheduler.ScheduledExecution;
import jakarta.inject.Singleton;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Skips most runs of a scheduled job while the replica is idle, and all until it has started. */
@Singleton
public class SlowerWhenIdle implements Scheduled.SkipPredicate {
  private final Map<String, Long> ranAt = new ConcurrentHashMap<>();
  private final Activity activity;
  private final Scheduled.ApplicationNotRunning notRunning;

  SlowerWhenIdle(Activity activity, Scheduled.ApplicationNotRunning notRunning) {
    this.activity = activity;
    this.notRunning = notRunning;
  }

  @Override
  public boolean test(ScheduledExecution run) {
    String job = run.getTrigger().getId();
    long now = System.nanoTime();
    Long last = ranAt.get(job);
    if (notRunning.test(run)
        || (activity.idle() && last != null && now - last < Activity.IDLE_INTERVAL.toNanos())) {
      return true;
    }
    ranAt.put(job, now);
    return false;
  }
}
