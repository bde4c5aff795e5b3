package org.quoridor.game.live;

import io.quarkus.runtime.ShutdownDelayInitiatedEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.quoridor.common.api.ApiException;
import org.quoridor.common.auth.AccessToken;
import org.quoridor.common.auth.TokenVerifier;
import org.quoridor.common.db.DatabaseWatch;
import org.quoridor.common.db.Loops;
import org.quoridor.common.db.ServerClock;
import org.quoridor.common.db.Sql;
import org.quoridor.engine.game.Status;
import org.quoridor.game.presence.Presence;
import org.quoridor.game.store.GameStore;
import org.quoridor.game.store.StoredGame;

/**
 * All of this replica's live connections. One thread does everything here, in the order asked, so
 * nothing is locked, messages keep their order, and no move ever waits for a watcher.
 */
@Singleton
class Hub {
  private static final Duration UPKEEP = Duration.ofSeconds(1);
  private static final Duration PING_EVERY = Duration.ofSeconds(10);

  /** Time to agree on a rematch. */
  private static final Duration OPEN_AFTER_END = Duration.ofMinutes(2);

  private final Queue<Runnable> tasks = new ConcurrentLinkedQueue<>();
  private final Loops.Alarm alarm = new Loops.Alarm();
  private final Map<UUID, Channel> channels = new HashMap<>();
  private final Roster roster;
  private final GameStore store;
  private final Presence presence;
  private final Messages messages;
  private final TokenVerifier tokens;
  private final DatabaseWatch database;
  private final Sql sql;
  private final ServerClock clock;
  private long upkeepDue = System.nanoTime();

  Hub(
      GameStore store,
      Presence presence,
      Messages messages,
      TokenVerifier tokens,
      DatabaseWatch database,
      Sql sql,
      ServerClock clock) {
    this.roster = new Roster(presence);
    this.store = store;
    this.presence = presence;
    this.messages = messages;
    this.tokens = tokens;
    this.database = database;
    this.sql = sql;
    this.clock = clock;
  }

  void start(@Observes StartupEvent event, Loops loops) {
    loops.every(UPKEEP.dividedBy(4), "live", this::work, alarm);
  }

  void drain(@Observes ShutdownDelayInitiatedEvent event) {
    later(() -> everyone().forEach(watcher -> watcher.line.close(Line.Closure.RESTARTING)));
  }

  void on(@Observes GameStore.GameCommitted committed) {
    later(() -> advance(committed.game()));
  }

  /** Sends the snapshot, and from then on everything that follows it. */
  void join(Watcher watcher, StoredGame loaded) {
    later(
        () -> {
          try {
            count(watcher, loaded);
            Channel channel =
                channels.computeIfAbsent(
                    watcher.game, id -> new Channel(loaded, presence.current(id), messages));
            // A move that landed during the connect found no channel, but it is in the cache.
            channel.advance(loaded);
            store.cached(watcher.game).ifPresent(channel::advance);
            channel.add(watcher);
          } catch (RuntimeException e) {
            dismiss(watcher, ApiException.from(e), Line.Closure.RESTARTING);
          }
        });
  }

  /** The watcher has a new token. The answer follows once they count as present. */
  void authenticated(Watcher watcher, UUID player, StoredGame loaded) {
    later(
        () -> {
          try {
            count(watcher, loaded);
          } finally {
            watcher.line.send(messages.authenticated(loaded.seatsOf(player)));
          }
        });
  }

  /** Sends a message after everything that is already on its way to the watcher. */
  void reply(Watcher watcher, String message) {
    later(() -> watcher.line.send(message));
  }

  void leave(Watcher watcher) {
    later(
        () -> {
          Channel channel = channels.get(watcher.game);
          if (channel != null && channel.watchers.remove(watcher) && channel.watchers.isEmpty()) {
            channels.remove(watcher.game);
          }
          watcher.gone = true;
          roster.set(watcher, null);
          savePresence();
        });
  }

  /** Runs a task on the hub's thread. */
  void later(Runnable task) {
    tasks.add(task);
    alarm.ring();
  }

  private void work() {
    for (Runnable task = tasks.poll(); task != null; task = tasks.poll()) {
      task.run();
    }
    if (System.nanoTime() - upkeepDue >= 0) {
      upkeepDue = System.nanoTime() + UPKEEP.toNanos();
      upkeep();
    }
  }

  /** Pings, closes what should close, and catches up with whatever other replicas have done. */
  void upkeep() {
    channels.values().removeIf(channel -> channel.watchers.isEmpty());
    Instant now = clock.now();
    channels.values().forEach(channel -> channel.watchers.forEach(it -> keepUp(channel, it, now)));
    if (channels.isEmpty() || database.away()) {
      return;
    }
    everyone().forEach(this::checkToken);
    savePresence();
    Object watched = channels.keySet().toArray(UUID[]::new);
    sql
        .list(
            "select id, version from games where id = any(?)",
            row -> Map.entry(Sql.id(row, "id"), row.getInt("version")),
            watched)
        .stream()
        .filter(
            row ->
                channel(row.getKey())
                    .filter(it -> it.game().version() < row.getValue())
                    .isPresent())
        .forEach(row -> advance(store.load(row.getKey())));
    presence
        .current(channels.keySet())
        .forEach((id, seen) -> channel(id).ifPresent(it -> it.attend(seen)));
  }

  private void keepUp(Channel channel, Watcher watcher, Instant now) {
    Instant endedAt = channel.game().aftermath().endedAt();
    Instant since = now.minus(OPEN_AFTER_END);
    if (endedAt != null && !endedAt.isAfter(since) && !watcher.connectedAt.isAfter(since)) {
      watcher.line.close(Line.Closure.GAME_OVER);
    } else if (!now.isBefore(watcher.pingedAt.plus(PING_EVERY))) {
      watcher.pingedAt = now;
      watcher.line.ping();
    }
  }

  /** A token that has merely expired keeps its place; it is refused when it is used for a move. */
  private void checkToken(Watcher watcher) {
    AccessToken token = watcher.token;
    try {
      if (token != null) {
        tokens.checkStanding(token);
      }
    } catch (ApiException refusal) {
      dismiss(watcher, refusal, Line.Closure.NOT_ALLOWED);
    }
  }

  private void dismiss(Watcher watcher, ApiException refusal, Line.Closure why) {
    watcher.line.send(messages.error(refusal));
    watcher.line.close(why);
  }

  /** Spectators are not recorded, except at a table where they may yet sit down. */
  private void count(Watcher watcher, StoredGame game) {
    boolean open = game.play().status() == Status.WAITING;
    roster.set(
        watcher,
        watcher
            .player()
            .filter(it -> !watcher.gone && (open || game.players().contains(it)))
            .orElse(null));
    savePresence();
  }

  private void savePresence() {
    if (!database.away()) {
      roster.save(id -> channel(id).ifPresent(channel -> channel.attend(presence.current(id))));
    }
  }

  private void advance(StoredGame game) {
    channel(game.id()).ifPresent(channel -> channel.advance(game));
  }

  private Optional<Channel> channel(UUID game) {
    return Optional.ofNullable(channels.get(game));
  }

  private List<Watcher> everyone() {
    return channels.values().stream().flatMap(channel -> channel.watchers.stream()).toList();
  }
}
