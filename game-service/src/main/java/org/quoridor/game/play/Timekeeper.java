package org.quoridor.game.play;

import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jboss.logging.Logger;
import org.quoridor.common.api.ApiException;
import org.quoridor.common.db.Loops;
import org.quoridor.common.db.Outages;
import org.quoridor.common.db.Sql;
import org.quoridor.game.clock.PendingMoves;
import org.quoridor.game.clock.PlayClock;
import org.quoridor.game.store.StoredGame;

/** Lets flags fall and idle games lapse, with no client connected. */
@Singleton
public class Timekeeper {
  private static final Logger LOG = Logger.getLogger(Timekeeper.class);
  private static final Duration TICK = Duration.ofMillis(100);
  private static final Duration RETRY_OF_A_BROKEN_GAME = Duration.ofMinutes(1);
  private static final int BATCH = 200;

  private final Loops.Alarm alarm = new Loops.Alarm();
  private final GameUpdater updater;
  private final Sql sql;
  private volatile Instant confirmed = Instant.EPOCH;
  private final PendingMoves pending;

  Timekeeper(GameUpdater updater, Sql sql, PendingMoves pending) {
    this.pending = pending;
    this.updater = updater;
    this.sql = sql;
  }

  // Two threads, so that a crowd of flags cannot hold up the heartbeat and pass for an outage.
  void start(@Observes StartupEvent event, Loops loops, PlayClock clock) {
    loops.every(
        TICK,
        "heartbeat",
        () -> {
          confirmed = clock.beat();
          alarm.ring();
        });
    loops.every(Duration.ofSeconds(1), "deadlines", () -> sweep(confirmed), alarm);
  }

  /** Settles the games whose deadlines had passed by a play time. */
  public void sweep(Instant now) {
    List<UUID> due =
        sql.list(
            "select id from games where check_at <= ? order by check_at limit ?",
            row -> Sql.id(row, "id"),
            now,
            BATCH);
    if (due.isEmpty()) {
      return;
    }
    // A game with a move still waiting is judged only up to that move, and stays due.
    Map<UUID, Instant> judgedUntil = pending.judgedUntil(due, now);
    judgedUntil.forEach(this::check);
    if (due.size() == BATCH && judgedUntil.containsValue(now)) {
      alarm.ring();
    }
  }

  private void check(UUID id, Instant now) {
    try {
      StoredGame game = updater.update(id, now, GameUpdater.Change::to);
      game.flagsAt()
          .ifPresent(
              at ->
                  sql.run(
                      "update games set check_at = ? where id = ? and version = ? and check_at <>"
                          + " ?",
                      at,
                      id,
                      game.version(),
                      at));
    } catch (RuntimeException e) {
      if (Outages.explain(e) || e instanceof ApiException) {
        throw e;
      }
      LOG.errorf(e, "The deadline of game %s could not be checked", id);
      sql.run("update games set check_at = ? where id = ?", now.plus(RETRY_OF_A_BROKEN_GAME), id);
    }
  }
}
