package org.quoridor.game.live;

import jakarta.inject.Singleton;
import java.util.Set;
import java.util.UUID;
import org.quoridor.game.hub.Hub;
import org.quoridor.game.hub.ReplicaNotifier;

/** What other features may know of this replica's game streams. */
@Singleton
public class GameConnections {
  private final Hub hub;

  GameConnections(Hub hub) {
    this.hub = hub;
  }

  public boolean isConnectedHere(UUID game, UUID player) {
    return hub.topic(GameTopic.class, GameTopic.PREFIX + game)
        .filter(topic -> topic.hasSubscriber(player))
        .isPresent();
  }

  /** The games that other replicas have changed. */
  public static Set<UUID> gamesIn(ReplicaNotifier.TopicsChanged changed) {
    return changed.withPrefix(GameTopic.PREFIX).keySet();
  }
}
