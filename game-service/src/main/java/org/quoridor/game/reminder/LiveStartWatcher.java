package org.quoridor.game.reminder;

import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.quoridor.contracts.Event;
import org.quoridor.game.domain.GameHappenings;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.presence.GamePresence;
import org.quoridor.game.store.GameCommitted;
import org.quoridor.game.store.GameRepository;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.db.Transactions;
import org.quoridor.platform.events.Outbox;
import org.quoridor.platform.jobs.BackgroundJobs;
import org.quoridor.platform.jobs.Loop;
import org.quoridor.platform.jobs.LoopTiming;
import org.quoridor.platform.replicas.ReplicaChannel;

/**
 * Calls the players who have not come to a live game that has just started. Nearly all come at
 * once, so the games are watched in memory, and only an absence costs an event.
 */
@Singleton
class LiveStartWatcher implements Loop {
  private static final Duration TIME_TO_COME = Duration.ofSeconds(2);

  private final Map<UUID, Start> watched = new ConcurrentHashMap<>();
  private volatile boolean catchUpDue = true;
  private final GameRepository games;
  private final GamePresence presence;
  private final Outbox outbox;
  private final Transactions transactions;
  private final ServerClock clock;

  LiveStartWatcher(
      GameRepository games,
      GamePresence presence,
      Outbox outbox,
      Transactions transactions,
      ServerClock clock) {
    this.games = games;
    this.presence = presence;
    this.outbox = outbox;
    this.transactions = transactions;
    this.clock = clock;
  }

  /** A game's start, and the time by which all its players must have moved. */
  private record Start(GameState game, Instant at, Instant until) {}

  void start(@Observes StartupEvent event, BackgroundJobs jobs) {
    jobs.start("live-starts", LoopTiming.every(Duration.ofSeconds(1)), this);
  }

  void on(@Observes GameCommitted committed) {
    GameState game = committed.game();
    if (game.ply() == 0) {
      watch(game);
    }
  }

  void on(@Observes ReplicaChannel.ReplicaLost lost) {
    catchUpDue = true;
  }

  private void watch(GameState game) {
    if (game.engagesPlayers()) {
      Instant now = clock.now();
      watched.putIfAbsent(
          game.id(),
          new Start(
              game, now, now.plus(game.policy().firstMove().multipliedBy(game.seats().size()))));
    }
  }

  @Override
  public Due round() {
    if (catchUpDue) {
      // A process that has died was watching these. A call that it made is not made twice.
      games.awaitingFirstMoves().forEach(this::watch);
      catchUpDue = false;
    }
    Instant now = clock.now();
    watched.values().removeIf(start -> start.until().isBefore(now) || underWay(lastKnown(start)));
    List<UUID> suspected =
        watched.values().stream()
            .filter(
                start ->
                    !now.isBefore(start.at().plus(TIME_TO_COME))
                        && call(lastKnown(start), now).isPresent())
            .map(start -> start.game().id())
            .toList();
    if (!suspected.isEmpty()) {
      // Another replica may have taken the first moves.
      List<GameState> current = games.atLeast(games.versions(suspected));
      transactions.run(() -> current.forEach(game -> call(game, now).ifPresent(outbox::publish)));
      suspected.forEach(watched::remove);
    }
    return Due.soonIf(!watched.isEmpty());
  }

  private GameState lastKnown(Start start) {
    return games.cached(start.game().id()).orElse(start.game());
  }

  private static boolean underWay(GameState game) {
    return game.play().over() || game.play().clockRunning();
  }

  private Optional<Event.Happened> call(GameState game, Instant now) {
    return Optional.ofNullable(watched.get(game.id()))
        .filter(start -> !underWay(game))
        .map(
            start ->
                new GameHappenings(game, player -> !presence.isAt(game.id(), player), now)
                    .started(Duration.between(now, start.until())))
        .filter(event -> !event.happenings().isEmpty());
  }
}
