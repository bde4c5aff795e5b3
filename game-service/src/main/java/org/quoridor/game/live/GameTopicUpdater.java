package org.quoridor.game.live;

import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.hub.Hub;
import org.quoridor.game.hub.ReplicaNotifier;
import org.quoridor.game.store.GameCommitted;
import org.quoridor.game.store.GameRepository;
import org.quoridor.game.store.PresenceRepository;
import org.quoridor.game.view.GameViews;
import org.quoridor.platform.jobs.BackgroundJobs;

/**
 * Pushes game changes to topics: local changes at once, and other replicas' when notified. In case
 * a notification is lost, each topic is also checked once a second.
 */
@Singleton
class GameTopicUpdater {
  /** The topics are checked a slice at a time, so that no check takes long. */
  private static final int SLICES = 20;

  private int slice;
  private final Hub hub;
  private final ReplicaNotifier replicas;
  private final GameRepository games;
  private final GameViews views;
  private final PresenceRepository presence;
  private final PresenceUpdater presenceUpdater;

  GameTopicUpdater(
      Hub hub,
      ReplicaNotifier replicas,
      GameRepository games,
      GameViews views,
      PresenceRepository presence,
      PresenceUpdater presenceUpdater) {
    this.hub = hub;
    this.replicas = replicas;
    this.games = games;
    this.views = views;
    this.presence = presence;
    this.presenceUpdater = presenceUpdater;
  }

  void start(@Observes StartupEvent event, BackgroundJobs jobs) {
    jobs.repeat("game-topics", Duration.ofSeconds(1).dividedBy(SLICES), this::checkSlice);
  }

  void on(@Observes GameCommitted committed) {
    GameState game = committed.game();
    publish(game);
    if (!presence.onlyReplica()) {
      replicas.changed(GameTopic.PREFIX + game.id(), game.version());
    }
  }

  void on(@Observes ReplicaNotifier.TopicsChanged changed) {
    catchUp(changed.withPrefix(GameTopic.PREFIX));
  }

  private void publish(GameState game) {
    hub.publish(GameTopic.class, GameTopic.PREFIX + game.id(), topic -> topic.advance(game));
  }

  private void checkSlice() {
    slice = (slice + 1) % SLICES;
    List<GameState> watched =
        hub.topics(GameTopic.class)
            .map(GameTopic::game)
            .filter(game -> Math.floorMod(game.id().hashCode(), SLICES) == slice)
            .toList();
    if (watched.isEmpty()) {
      return;
    }
    // Keeps the players' names in memory, where the hub's thread needs them.
    views.preloadPlayers(watched);
    List<UUID> ids = watched.stream().map(GameState::id).toList();
    if (!presence.onlyReplica()) {
      presenceUpdater.recheck(ids);
    }
    catchUp(games.versions(ids));
  }

  private void catchUp(Map<UUID, Integer> versions) {
    Map<UUID, Integer> newer = new HashMap<>(versions);
    newer
        .entrySet()
        .removeIf(
            stored ->
                hub.topic(GameTopic.class, GameTopic.PREFIX + stored.getKey())
                    .filter(topic -> topic.game().version() < stored.getValue())
                    .isEmpty());
    List<GameState> changed = games.atLeast(newer);
    views.preloadPlayers(changed);
    changed.forEach(this::publish);
  }
}
