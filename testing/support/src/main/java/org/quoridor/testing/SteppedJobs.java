package org.quoridor.testing;

import io.quarkus.test.Mock;
import jakarta.inject.Singleton;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import org.eclipse.microprofile.health.Liveness;
import org.quoridor.platform.jobs.Activity;
import org.quoridor.platform.jobs.BackgroundJobs;
import org.quoridor.platform.jobs.JobMonitor;
import org.quoridor.platform.jobs.Loop;
import org.quoridor.platform.jobs.LoopTiming;

/**
 * Gives no thread to the loops that decide what tests assert, so that they run only when a test
 * steps them.
 */
@Mock
@Singleton
public class SteppedJobs extends BackgroundJobs {
  private static final Set<String> STEPPED =
      Set.of(
          "events",
          "pairing",
          "daily-pairing",
          "tournaments",
          "unanswered-proposals",
          "tournament-schedules",
          "abandoned-rematch-offers",
          "old-rematch-offers",
          "refunds",
          "weekly-table",
          "live-starts",
          "pauses",
          "low-time",
          "lone-seekers",
          "push-deliveries",
          "telegram-deliveries",
          "webhook-deliveries",
          "telegram-updates",
          "rebuilds",
          "rating-backfill",
          "ledger-backfill");
  private static final int MAX_ROUNDS = 1000;

  private final Map<String, Loop> loops = new ConcurrentHashMap<>();

  SteppedJobs(@Liveness JobMonitor monitor, Activity activity) {
    super(monitor, activity);
  }

  @Override
  public void start(String name, LoopTiming timing, Loop loop, Trigger trigger) {
    if (STEPPED.contains(name)) {
      loops.put(name, loop);
    } else {
      super.start(name, timing, loop, trigger);
    }
  }

  public void step(String name) {
    Objects.requireNonNull(loops.get(name)).round();
  }

  /**
   * Runs rounds of a loop until the condition holds. As on its thread, a round that fails is
   * followed by another.
   */
  public void stepUntil(String name, BooleanSupplier done) {
    RuntimeException failure = null;
    for (int round = 0; !done.getAsBoolean(); round++) {
      if (round == MAX_ROUNDS) {
        throw new AssertionError("The loop " + name + " did not get there", failure);
      }
      try {
        step(name);
      } catch (RuntimeException e) {
        failure = e;
      }
    }
  }
}
