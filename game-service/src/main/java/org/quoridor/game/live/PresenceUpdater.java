package org.quoridor.game.live;

import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.quoridor.engine.game.Status;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.domain.PresenceSnapshot;
import org.quoridor.game.hub.Hub;
import org.quoridor.game.hub.ReplicaNotifier;
import org.quoridor.game.hub.Subscriber;
import org.quoridor.game.store.PresenceRepository;
import org.quoridor.game.view.GameViews;
import org.quoridor.platform.api.ApiException;
import org.quoridor.platform.db.DatabaseMonitor;
import org.quoridor.platform.jobs.BackgroundJobs;
import org.quoridor.platform.jobs.Loop;
import org.quoridor.platform.jobs.LoopTiming;

/**
 * Stores connects and disconnects in batches, and updates the games' topics. Presence is written
 * and read on this one thread, so an older snapshot never overwrites a newer one.
 */
@Singleton
class PresenceUpdater {
  /** Prefixes a game's id in the notifications of presence changes to other replicas. */
  private static final String PREFIX = "presence:";

  private static final int BATCH = 1000;
  private static final LoopTiming TIMING =
      LoopTiming.every(Duration.ofSeconds(1)).batchingFor(Duration.ofMillis(25));

  private final BlockingQueue<Change> changes = new LinkedBlockingQueue<>();
  private final Set<UUID> toRead = ConcurrentHashMap.newKeySet();
  private final BackgroundJobs.Trigger trigger = new BackgroundJobs.Trigger();
  private final ConnectionCounts counts;
  private final PresenceRepository presence;
  private final Hub hub;
  private final ReplicaNotifier replicas;
  private final GameViews views;
  private final DatabaseMonitor database;

  PresenceUpdater(
      PresenceRepository presence,
      Hub hub,
      ReplicaNotifier replicas,
      GameViews views,
      DatabaseMonitor database) {
    this.presence = presence;
    this.hub = hub;
    this.replicas = replicas;
    this.views = views;
    this.database = database;
    counts = new ConnectionCounts(presence);
  }

  /** A connection that opened or authenticated; or closed, if {@code game} is null. */
  private record Change(
      Subscriber<GameSubscription> subscriber,
      @Nullable GameState game,
      CompletableFuture<PresenceSnapshot> stored) {}

  void start(@Observes StartupEvent event, BackgroundJobs jobs) {
    jobs.start(
        "presence",
        TIMING,
        () -> {
          storeBatch();
          return changes.size() >= BATCH ? Loop.Due.NOW : Loop.Due.LATER;
        },
        trigger);
  }

  /**
   * Records the subscriber's player as connected, and calls {@code next} with the game's presence
   * before any later change is read.
   */
  <T> CompletableFuture<T> update(
      Subscriber<GameSubscription> subscriber,
      GameState game,
      Function<PresenceSnapshot, CompletableFuture<T>> next) {
    Change change = new Change(subscriber, game, new CompletableFuture<>());
    CompletableFuture<T> result = change.stored().thenCompose(next);
    changes.add(change);
    trigger.fire();
    return result;
  }

  void remove(Subscriber<GameSubscription> subscriber) {
    changes.add(new Change(subscriber, null, new CompletableFuture<>()));
    trigger.fire();
  }

  /** Reads the games' presence again, because another replica may have changed it. */
  void recheck(Collection<UUID> games) {
    if (toRead.addAll(games)) {
      trigger.fire();
    }
  }

  void on(@Observes ReplicaNotifier.TopicsChanged changed) {
    recheck(
        changed.withPrefix(PREFIX).keySet().stream()
            .filter(game -> hub.topic(GameTopic.class, GameTopic.PREFIX + game).isPresent())
            .toList());
  }

  private void storeBatch() {
    List<Change> batch = new ArrayList<>();
    changes.drainTo(batch, BATCH);
    batch.forEach(change -> counts.set(change.subscriber(), countedPlayer(change)));
    try {
      Map<UUID, PresenceSnapshot> seen = database.isDown() ? Map.of() : saveAndRead(batch);
      // The topic is looked up on the hub's thread, where an earlier batch may just be opening it.
      hub.execute(
          () ->
              seen.forEach(
                  (game, snapshot) ->
                      hub.topic(GameTopic.class, GameTopic.PREFIX + game)
                          .ifPresent(topic -> topic.setPresence(snapshot))));
      batch.forEach(
          change ->
              Optional.ofNullable(seen.get(change.subscriber().state().game()))
                  .ifPresent(change.stored()::complete));
    } finally {
      batch.stream()
          .filter(change -> !change.stored().isDone())
          .forEach(
              change -> change.stored().completeExceptionally(ApiException.databaseUnavailable()));
    }
  }

  private Map<UUID, PresenceSnapshot> saveAndRead(List<Change> batch) {
    List<UUID> changed = counts.save();
    if (!presence.onlyReplica()) {
      changed.forEach(game -> replicas.changed(PREFIX + game, 0));
    }
    List<GameState> arrivals =
        batch.stream().flatMap(change -> Stream.ofNullable(change.game())).toList();
    Set<UUID> games = new HashSet<>(toRead);
    toRead.removeAll(games);
    games.addAll(changed);
    arrivals.forEach(game -> games.add(game.id()));
    try {
      views.preloadPlayers(arrivals);
      return presence.current(games);
    } catch (RuntimeException e) {
      toRead.addAll(games);
      throw e;
    }
  }

  /** Spectators are not recorded, except at a table where they may yet sit down. */
  private static @Nullable UUID countedPlayer(Change change) {
    GameState game = change.game();
    return game == null || change.subscriber().isClosed()
        ? null
        : change
            .subscriber()
            .player()
            .filter(
                player -> game.play().status() == Status.WAITING || game.players().contains(player))
            .orElse(null);
  }
}
