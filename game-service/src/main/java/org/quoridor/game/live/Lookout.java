package org.quoridor.game.live;

import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.quoridor.common.api.ApiException;
import org.quoridor.common.auth.AccessToken;
import org.quoridor.common.auth.TokenVerifier;
import org.quoridor.common.db.Loops;
import org.quoridor.common.players.PlayerDirectory;
import org.quoridor.game.presence.Presence;
import org.quoridor.game.store.GameStore;

/**
 * Finds what watchers have not been told: other replicas' moves, lapsed presence, and bans. Notices
 * make it quick; a look at every game once a second makes it sure.
 */
@Singleton
class Lookout {
  /** The games are looked at a slice at a time, so that no look takes long. */
  private static final int SLICES = 20;

  private static final Duration TICK = Duration.ofSeconds(1).dividedBy(SLICES);

  private final Hub hub;
  private final Doorman doorman;
  private final GameStore store;
  private final Presence presence;
  private final TokenVerifier tokens;
  private final PlayerDirectory players;
  private int slice;

  Lookout(
      Hub hub,
      Doorman doorman,
      GameStore store,
      Presence presence,
      TokenVerifier tokens,
      PlayerDirectory players) {
    this.hub = hub;
    this.doorman = doorman;
    this.store = store;
    this.presence = presence;
    this.tokens = tokens;
    this.players = players;
  }

  void start(@Observes StartupEvent event, Loops loops, Relay relay) {
    loops.every(TICK, "lookout", this::look);
    relay.listen(
        news -> {
          catchUp(news.versions());
          doorman.recheck(
              news.attendance().stream().filter(game -> hub.channel(game).isPresent()).toList());
        });
  }

  private void look() {
    slice = (slice + 1) % SLICES;
    List<Channel> channels =
        hub.channels().stream()
            .filter(channel -> Math.floorMod(channel.game().id().hashCode(), SLICES) == slice)
            .toList();
    if (channels.isEmpty()) {
      return;
    }
    List<Watcher> watchers =
        channels.stream().flatMap(channel -> channel.watchers.stream()).toList();
    // Those seated too, so that the hub's thread finds their names in memory.
    players.getAll(
        Stream.concat(
                watchers.stream().flatMap(watcher -> watcher.player().stream()),
                channels.stream().flatMap(channel -> channel.game().players().stream()))
            .toList());
    watchers.forEach(this::checkToken);
    List<UUID> games = channels.stream().map(channel -> channel.game().id()).toList();
    if (!presence.alone()) {
      doorman.recheck(games);
    }
    catchUp(store.versions(games));
  }

  private void catchUp(Map<UUID, Integer> versions) {
    Map<UUID, Integer> untold = new HashMap<>(versions);
    untold
        .entrySet()
        .removeIf(
            stored ->
                hub.channel(stored.getKey())
                    .filter(channel -> channel.game().version() < stored.getValue())
                    .isEmpty());
    store.atLeast(untold).forEach(hub::advance);
  }

  /** A token that has merely expired keeps its place; it is refused when it is used for a move. */
  private void checkToken(Watcher watcher) {
    AccessToken token = watcher.token;
    try {
      if (token != null) {
        tokens.checkStanding(token);
      }
    } catch (ApiException refusal) {
      hub.dismiss(watcher, refusal, Line.Closure.NOT_ALLOWED);
    }
  }
}
