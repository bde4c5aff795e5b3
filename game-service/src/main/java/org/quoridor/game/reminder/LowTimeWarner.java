package org.quoridor.game.reminder;

import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.quoridor.game.clock.PlayClock;
import org.quoridor.game.domain.GameHappenings;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.domain.LowTimeWarning;
import org.quoridor.game.domain.PlayTime;
import org.quoridor.game.store.GameRepository;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.db.Transactions;
import org.quoridor.platform.events.Outbox;
import org.quoridor.platform.jobs.BackgroundJobs;
import org.quoridor.platform.jobs.Loop;
import org.quoridor.platform.jobs.LoopTiming;

/** Warns the players of daily games before their time runs out. */
@Singleton
class LowTimeWarner implements Loop {
  private static final int BATCH = 50;

  private final LowTimeRepository warnings;
  private final GameRepository games;
  private final Outbox outbox;
  private final Transactions transactions;
  private final PlayClock playClock;
  private final ServerClock clock;

  LowTimeWarner(
      LowTimeRepository warnings,
      GameRepository games,
      Outbox outbox,
      Transactions transactions,
      PlayClock playClock,
      ServerClock clock) {
    this.warnings = warnings;
    this.games = games;
    this.outbox = outbox;
    this.transactions = transactions;
    this.playClock = playClock;
    this.clock = clock;
  }

  void start(@Observes StartupEvent event, BackgroundJobs jobs) {
    Duration interval = Duration.ofMinutes(1);
    jobs.start("low-time", LoopTiming.every(interval).whenIdle(interval), this);
  }

  @Override
  public Due round() {
    PlayTime now = playClock.estimate();
    List<UUID> due = warnings.dueBy(now, BATCH);
    if (!due.isEmpty()) {
      List<GameState> found = games.peekAll(due);
      transactions.run(() -> found.forEach(game -> warn(game, now)));
    }
    return due.size() == BATCH ? Due.NOW : Due.LATER;
  }

  /** A player who has the game open is told too, and their page marks it as read. */
  private void warn(GameState game, PlayTime now) {
    List<LowTimeWarning> all = LowTimeWarning.of(game);
    int due = (int) all.stream().filter(warning -> !now.isBefore(warning.dueAt())).count();
    Instant next = due < all.size() ? all.get(due).dueAt().instant() : null;
    if (warnings.advance(game, now, next) && due > 0) {
      outbox.publish(
          new GameHappenings(game, player -> true, clock.now()).timeLow(all.get(due - 1), now));
    }
  }
}
