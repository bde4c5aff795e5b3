package org.quoridor.game.stream;

import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.quoridor.game.domain.GameEvent;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.hub.Hub;
import org.quoridor.game.live.GameSubscriptions;
import org.quoridor.game.player.PlayerSubscriptions;
import org.quoridor.game.store.GameCommitted;
import org.quoridor.game.store.GameRepository;
import org.quoridor.game.view.GameViews;
import org.quoridor.platform.jobs.BackgroundJobs;
import org.quoridor.platform.jobs.Loop;
import org.quoridor.platform.jobs.LoopTiming;
import org.quoridor.platform.replicas.ReplicaChannel;

/**
 * Passes each change of a game to the game's subscribers and to its players' streams. This
 * replica's own changes go straight to them. A game is read only if another replica has changed it,
 * or may have.
 */
@Singleton
class GameFeed {
  private static final String PREFIX = "game:";
  private static final int BATCH = 500;

  private final Map<UUID, Change> toRead = new ConcurrentHashMap<>();
  private final Set<UUID> toCheck = ConcurrentHashMap.newKeySet();
  private final BackgroundJobs.Trigger trigger = new BackgroundJobs.Trigger();
  private final Hub hub;
  private final ReplicaChannel replicas;
  private final GameSubscriptions watchers;
  private final PlayerSubscriptions players;
  private final GameRepository games;
  private final GameViews views;

  GameFeed(
      Hub hub,
      ReplicaChannel replicas,
      GameSubscriptions watchers,
      PlayerSubscriptions players,
      GameRepository games,
      GameViews views) {
    this.hub = hub;
    this.replicas = replicas;
    this.watchers = watchers;
    this.players = players;
    this.games = games;
    this.views = views;
  }

  /** The version that a game has reached, and whether it has just been rated. */
  private record Change(int version, boolean rated) {
    Change merge(Change other) {
      return new Change(Math.max(version, other.version), rated || other.rated);
    }
  }

  void start(@Observes StartupEvent event, BackgroundJobs jobs) {
    jobs.start("game-feed", LoopTiming.every(Duration.ofSeconds(1)), this::round, trigger);
  }

  void on(@Observes GameCommitted committed) {
    GameState game = committed.game();
    boolean rated = committed.events().contains(GameEvent.RATED);
    if (followed(game.id(), game.players())) {
      if (committed.onlyMoves() || views.playersCached(game)) {
        deliver(game, rated);
      } else {
        // The hub's thread must not wait for the names.
        read(game.id(), new Change(game.version(), rated));
      }
    }
    replicas.send(
        () ->
            Stream.concat(Stream.of(game.id(), game.version(), rated), game.players().stream())
                .map(String::valueOf)
                .collect(Collectors.joining(":", PREFIX, "")));
  }

  void on(@Observes ReplicaChannel.News news) {
    news.withPrefix(PREFIX)
        .map(item -> item.split(":"))
        .forEach(
            parts -> {
              UUID id = UUID.fromString(parts[0]);
              if (followed(id, Stream.of(parts).skip(3).map(UUID::fromString).toList())) {
                read(id, new Change(Integer.parseInt(parts[1]), Boolean.parseBoolean(parts[2])));
              }
            });
  }

  void on(@Observes GameSubscriptions.TopicOpened opened) {
    if (!replicas.alone()) {
      toCheck.add(opened.game());
      trigger.fire();
    }
  }

  void on(@Observes ReplicaChannel.Resync resync) {
    toCheck.addAll(watchers.watchedGames());
    trigger.fire();
  }

  private boolean followed(UUID game, List<UUID> seated) {
    return watchers.versionOf(game).isPresent() || players.anyHere(seated);
  }

  private void read(UUID game, Change change) {
    toRead.merge(game, change, Change::merge);
    trigger.fire();
  }

  private void deliver(GameState game, boolean rated) {
    hub.execute(
        () -> {
          try {
            watchers.advance(game);
            players.advance(game, rated);
          } catch (RuntimeException e) {
            replicas.reportGap();
            throw e;
          }
        });
  }

  private Loop.Due round() {
    checkVersions();
    readChanged();
    return toRead.isEmpty() && toCheck.isEmpty() ? Loop.Due.LATER : Loop.Due.NOW;
  }

  private void checkVersions() {
    List<UUID> ids = toCheck.stream().limit(BATCH).toList();
    if (ids.isEmpty()) {
      return;
    }
    ids.forEach(toCheck::remove);
    try {
      games
          .versions(ids)
          .forEach(
              (id, version) -> {
                if (watchers.versionOf(id).filter(told -> told < version).isPresent()) {
                  read(id, new Change(version, false));
                }
              });
    } catch (RuntimeException e) {
      toCheck.addAll(ids);
      throw e;
    }
  }

  private void readChanged() {
    Map<UUID, Change> batch =
        toRead.entrySet().stream()
            .limit(BATCH)
            .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    if (batch.isEmpty()) {
      return;
    }
    List<GameState> changed =
        games.atLeast(
            batch.entrySet().stream()
                .collect(
                    Collectors.toMap(Map.Entry::getKey, change -> change.getValue().version())));
    views.preloadPlayers(changed);
    changed.forEach(game -> deliver(game, Objects.requireNonNull(batch.get(game.id())).rated()));
    batch.forEach(toRead::remove);
  }
}
