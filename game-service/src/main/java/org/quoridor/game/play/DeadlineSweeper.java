package org.quoridor.game.play;

import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.jboss.logging.Logger;
import org.quoridor.game.clock.PendingMoves;
import org.quoridor.game.clock.PlayClock;
import org.quoridor.game.domain.Decision;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.domain.PlayTime;
import org.quoridor.platform.api.ApiException;
import org.quoridor.platform.db.DatabaseErrors;
import org.quoridor.platform.jobs.Activity;
import org.quoridor.platform.jobs.BackgroundJobs;
import org.quoridor.platform.jobs.Loop;
import org.quoridor.platform.jobs.LoopTiming;

/** Ends games whose clock or idle deadline has passed, even with no client connected. */
@Singleton
public class DeadlineSweeper {
  private static final Logger LOG = Logger.getLogger(DeadlineSweeper.class);
  private static final LoopTiming HEARTBEAT =
      LoopTiming.every(Duration.ofMillis(100)).whenIdle(Duration.ofMillis(750));

  /**
   * A deadline this near keeps the replica busy, so that outages are measured closely while clocks
   * run.
   */
  private static final Duration NEAR = Duration.ofMinutes(10);

  private static final Duration RETRY_OF_A_BROKEN_GAME = Duration.ofMinutes(1);
  private static final int BATCH = 200;

  private final BackgroundJobs.Trigger trigger = new BackgroundJobs.Trigger();
  private final GameUpdater updater;
  private volatile PlayTime confirmed = new PlayTime(Instant.EPOCH);
  private final PendingMoves pending;
  private final DeadlineRepository deadlines;

  DeadlineSweeper(GameUpdater updater, PendingMoves pending, DeadlineRepository deadlines) {
    this.pending = pending;
    this.updater = updater;
    this.deadlines = deadlines;
  }

  // Separate threads, so that a burst of timeouts cannot delay the heartbeat and look like an
  // outage, and daily games cannot delay live ones.
  void start(
      @Observes StartupEvent event, BackgroundJobs jobs, PlayClock clock, Activity activity) {
    jobs.start(
        "heartbeat",
        HEARTBEAT,
        Loop.of(
            () -> {
              confirmed = clock.beat();
              if (!activity.idle()) {
                trigger.fire();
              }
            }));
    jobs.start(
        "deadlines", LoopTiming.every(Duration.ofSeconds(1)), () -> sweep(confirmed), trigger);
    jobs.start(
        "daily-deadlines", LoopTiming.every(Duration.ofSeconds(1)), () -> sweepDaily(confirmed));
  }

  /** Applies the timeouts that were due by the given play time, except in daily games. */
  public Loop.Due sweep(PlayTime now) {
    Instant next = deadlines.nextCheck().orElse(Instant.MAX);
    if (next.isAfter(now.instant())) {
      return Loop.Due.soonIf(next.isBefore(now.plus(NEAR).instant()));
    }
    List<UUID> due = deadlines.dueBy(now, false, BATCH);
    // A game with a pending move is checked only up to that move's arrival, and stays due.
    Map<UUID, PlayTime> decidedUntil = pending.decidedUntil(due, now);
    decidedUntil.forEach(this::check);
    return due.size() == BATCH && decidedUntil.containsValue(now) ? Loop.Due.NOW : Loop.Due.SOON;
  }

  /**
   * The same for daily games. One of them is nearly always due soon, so they never keep the replica
   * busy.
   */
  public Loop.Due sweepDaily(PlayTime now) {
    List<UUID> due = deadlines.dueBy(now, true, BATCH);
    if (due.isEmpty()) {
      return Loop.Due.LATER;
    }
    Map<UUID, PlayTime> decidedUntil = pending.decidedUntil(due, now);
    Set<UUID> expired = expireTogether(decidedUntil);
    decidedUntil.forEach(
        (id, time) -> {
          if (!expired.contains(id)) {
            check(id, time);
          }
        });
    return due.size() == BATCH && decidedUntil.containsValue(now) ? Loop.Due.NOW : Loop.Due.LATER;
  }

  /** If a broken game fails the batch, each game is then checked alone. */
  private Set<UUID> expireTogether(Map<UUID, PlayTime> decidedUntil) {
    try {
      return updater.expireAll(decidedUntil);
    } catch (RuntimeException e) {
      if (DatabaseErrors.isTransient(e)) {
        throw e;
      }
      LOG.warn("A batch of daily games could not be ended together", e);
      return Set.of();
    }
  }

  private void check(UUID id, PlayTime now) {
    try {
      GameState game = updater.update(id, now, stored -> Decision.UNCHANGED).game();
      game.timesOutAt().ifPresent(at -> deadlines.checkAt(game, at));
    } catch (RuntimeException e) {
      if (DatabaseErrors.isTransient(e) || e instanceof ApiException) {
        throw e;
      }
      LOG.errorf(e, "The deadline of game %s could not be checked", id);
      deadlines.postpone(id, now.plus(RETRY_OF_A_BROKEN_GAME));
    }
  }
}
