package org.quoridor.game.live;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.quoridor.game.presence.Presence;
import org.quoridor.game.presence.Presence.Visit;

/**
 * Counts each player's connections to each game, so that closing one of two tabs changes nothing.
 */
final class Roster {
  private final Map<Visit, Integer> connections = new HashMap<>();

  /** What the database has yet to be told. It waits here while the database is away. */
  private final Set<Visit> unsaved = new LinkedHashSet<>();

  private final Presence presence;

  Roster(Presence presence) {
    this.presence = presence;
  }

  /** Has the connection count for a player, or for nobody. */
  void set(Watcher watcher, @Nullable UUID player) {
    if (Objects.equals(watcher.present, player)) {
      return;
    }
    count(watcher, watcher.present, -1);
    count(watcher, player, 1);
    watcher.present = player;
  }

  private void count(Watcher watcher, @Nullable UUID player, int change) {
    if (player != null) {
      Visit visit = new Visit(watcher.game, player);
      Integer now =
          connections.merge(visit, change, (a, b) -> a + b == 0 ? null : Integer.valueOf(a + b));
      if (now == null || now == change) {
        unsaved.add(visit);
      }
    }
  }

  /** Stores what has changed, and returns the games that it changed for. */
  List<UUID> save() {
    List<Visit> visits = List.copyOf(unsaved);
    if (!visits.isEmpty()) {
      presence.set(visits, connections::containsKey);
    }
    unsaved.clear();
    return visits.stream().map(Visit::game).toList();
  }
}
