package org.quoridor.game.live;

import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.quoridor.common.api.ApiException;
import org.quoridor.common.db.DatabaseWatch;
import org.quoridor.common.db.Loops;
import org.quoridor.engine.game.Status;
import org.quoridor.game.presence.Attendance;
import org.quoridor.game.presence.Presence;
import org.quoridor.game.store.StoredGame;
import org.quoridor.game.view.Views;

/**
 * Stores who comes and goes, many at a time, and then tells the hub. Presence is written and read
 * on this one thread, so an older reading never follows a newer one.
 */
@Singleton
class Doorman {
  private static final int BATCH = 1000;

  private final BlockingQueue<Errand> errands = new LinkedBlockingQueue<>();
  private final Set<UUID> toRead = ConcurrentHashMap.newKeySet();
  private final Loops.Alarm alarm = new Loops.Alarm();
  private final Roster roster;
  private final Presence presence;
  private final Hub hub;
  private final Relay relay;
  private final Messages messages;
  private final Views views;
  private final DatabaseWatch database;

  Doorman(
      Presence presence,
      Hub hub,
      Relay relay,
      Messages messages,
      Views views,
      DatabaseWatch database) {
    this.roster = new Roster(presence);
    this.presence = presence;
    this.hub = hub;
    this.relay = relay;
    this.messages = messages;
    this.views = views;
    this.database = database;
  }

  /**
   * A change in whom a connection counts for.
   *
   * @param game null for a connection that has closed
   * @param then is given the game's attendance afterwards, or nothing if the database is away
   */
  private record Errand(
      Watcher watcher, @Nullable StoredGame game, Consumer<Optional<Attendance>> then) {}

  void start(@Observes StartupEvent event, Loops loops) {
    loops.every(Duration.ofSeconds(1), "doorman", this::work, alarm);
  }

  /** Counts a new watcher, has the snapshot sent, and then runs the action. */
  void admit(Watcher watcher, StoredGame loaded, Runnable afterwards) {
    add(
        new Errand(
            watcher,
            loaded,
            seen -> {
              seen.ifPresentOrElse(
                  attendance -> hub.join(watcher, loaded, attendance),
                  () -> hub.dismiss(watcher, ApiException.databaseAway(), Line.Closure.RESTARTING));
              hub.later(afterwards);
            }));
  }

  /** The watcher has a new token. The answer follows once they count as present. */
  void authenticated(Watcher watcher, UUID player, StoredGame loaded, Runnable afterwards) {
    add(
        new Errand(
            watcher,
            loaded,
            seen -> {
              hub.reply(watcher, messages.authenticated(loaded.seatsOf(player)));
              hub.later(afterwards);
            }));
  }

  void leave(Watcher watcher) {
    watcher.gone = true;
    add(new Errand(watcher, null, seen -> hub.leave(watcher)));
  }

  /** Reads the games' attendance again, because another replica may have changed it. */
  void recheck(Collection<UUID> games) {
    toRead.addAll(games);
    alarm.ring();
  }

  private void add(Errand errand) {
    errands.add(errand);
    alarm.ring();
  }

  private void work() {
    List<Errand> batch = new ArrayList<>();
    if (errands.drainTo(batch, BATCH) == BATCH) {
      alarm.ring();
    }
    batch.forEach(errand -> roster.set(errand.watcher(), counted(errand)));
    Map<UUID, Attendance> seen = new HashMap<>();
    try {
      if (!database.away()) {
        seen.putAll(saveAndRead(batch));
      }
    } finally {
      seen.forEach(hub::attend);
      batch.forEach(
          errand -> errand.then().accept(Optional.ofNullable(seen.get(errand.watcher().game))));
    }
  }

  private Map<UUID, Attendance> saveAndRead(List<Errand> batch) {
    List<UUID> changed = roster.save();
    relay.attendanceChanged(changed);
    List<StoredGame> arrivals =
        batch.stream().flatMap(errand -> Stream.ofNullable(errand.game())).toList();
    Set<UUID> games = new HashSet<>(toRead);
    toRead.removeAll(games);
    games.addAll(changed);
    arrivals.forEach(game -> games.add(game.id()));
    try {
      views.prepare(arrivals);
      return presence.current(games);
    } catch (RuntimeException e) {
      toRead.addAll(games);
      throw e;
    }
  }

  /** Spectators are not recorded, except at a table where they may yet sit down. */
  private static @Nullable UUID counted(Errand errand) {
    StoredGame game = errand.game();
    return game == null || errand.watcher().gone
        ? null
        : errand
            .watcher()
            .player()
            .filter(
                player -> game.play().status() == Status.WAITING || game.players().contains(player))
            .orElse(null);
  }
}
