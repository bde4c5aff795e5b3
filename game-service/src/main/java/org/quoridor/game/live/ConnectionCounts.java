package org.quoridor.game.live;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.quoridor.game.hub.Subscriber;
import org.quoridor.game.store.PresenceRepository;
import org.quoridor.game.store.PresenceRepository.PlayerInGame;

/**
 * Counts each player's connections to each game, so that closing one of two tabs changes nothing.
 */
final class ConnectionCounts {
  private final Map<PlayerInGame, Integer> connections = new HashMap<>();

  private final Map<Subscriber<GameSubscription>, UUID> counted = new HashMap<>();

  /** Changes not yet stored. They accumulate here while the database is down. */
  private final Set<PlayerInGame> unsaved = new LinkedHashSet<>();

  private final PresenceRepository presence;

  ConnectionCounts(PresenceRepository presence) {
    this.presence = presence;
  }

  /** Attributes the connection to a player, or to nobody if null. */
  void set(Subscriber<GameSubscription> subscriber, @Nullable UUID player) {
    UUID before = player == null ? counted.remove(subscriber) : counted.put(subscriber, player);
    if (!Objects.equals(before, player)) {
      count(subscriber.state().game(), before, -1);
      count(subscriber.state().game(), player, 1);
    }
  }

  private void count(UUID game, @Nullable UUID player, int change) {
    if (player != null) {
      PlayerInGame visit = new PlayerInGame(game, player);
      Integer now =
          connections.merge(visit, change, (a, b) -> a + b == 0 ? null : Integer.valueOf(a + b));
      if (now == null || now == change) {
        unsaved.add(visit);
      }
    }
  }

  /** Stores the changes, and returns the games affected. */
  List<UUID> save() {
    List<PlayerInGame> visits = List.copyOf(unsaved);
    if (!visits.isEmpty()) {
      presence.set(visits, connections::containsKey);
    }
    unsaved.clear();
    return visits.stream().map(PlayerInGame::game).toList();
  }
}
