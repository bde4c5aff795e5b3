package org.quoridor.game.live;

import io.quarkus.runtime.ShutdownDelayInitiatedEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.quoridor.common.api.ApiException;
import org.quoridor.common.db.Loops;
import org.quoridor.game.presence.Attendance;
import org.quoridor.game.store.GameStore;
import org.quoridor.game.store.StoredGame;

/**
 * All of this replica's live connections. One thread does all the sending, in the order asked, so
 * messages keep their order and no move ever waits for a watcher. Others do the database work.
 */
@Singleton
class Hub {
  /** A round must end now and then, or the loop would count as stuck. */
  private static final int TASKS_PER_ROUND = 1000;

  private final Queue<Runnable> tasks = new ConcurrentLinkedQueue<>();
  private final Loops.Alarm alarm = new Loops.Alarm();
  private final Map<UUID, Channel> channels = new ConcurrentHashMap<>();
  private final GameStore store;
  private final Messages messages;
  private final Pinger pinger;

  Hub(GameStore store, Messages messages, Pinger pinger) {
    this.store = store;
    this.messages = messages;
    this.pinger = pinger;
  }

  void start(@Observes StartupEvent event, Loops loops) {
    loops.every(Duration.ofMinutes(1), "live", this::work, alarm);
  }

  void drain(@Observes ShutdownDelayInitiatedEvent event) {
    channels()
        .forEach(
            channel ->
                channel.watchers.forEach(watcher -> watcher.line.close(Line.Closure.RESTARTING)));
  }

  void on(@Observes GameStore.GameCommitted committed) {
    advance(committed.game());
  }

  /** Tells the watchers whatever they lack of this state. */
  void advance(StoredGame game) {
    channel(game.id()).ifPresent(channel -> later(() -> channel.advance(game)));
  }

  void attend(UUID game, Attendance attendance) {
    later(() -> channel(game).ifPresent(channel -> channel.attend(attendance)));
  }

  /** Sends the snapshot, and from then on everything that follows it. */
  void join(Watcher watcher, StoredGame loaded, Attendance attendance) {
    later(
        () -> {
          try {
            Channel channel =
                channels.computeIfAbsent(
                    watcher.game, id -> new Channel(loaded, attendance, messages));
            // A move that landed during the connect found no channel, but it is in the cache.
            channel.advance(loaded);
            store.cached(watcher.game).ifPresent(channel::advance);
            channel.add(watcher);
            pinger.add(watcher, channel);
          } catch (RuntimeException e) {
            dismiss(watcher, ApiException.from(e), Line.Closure.RESTARTING);
          }
        });
  }

  /** Sends a message after everything that is already on its way to the watcher. */
  void reply(Watcher watcher, String message) {
    later(() -> watcher.line.send(message));
  }

  void dismiss(Watcher watcher, ApiException refusal, Line.Closure why) {
    watcher.token = null;
    watcher.line.send(messages.error(refusal));
    watcher.line.close(why);
  }

  void leave(Watcher watcher) {
    later(
        () ->
            channel(watcher.game)
                .ifPresent(
                    channel -> {
                      channel.watchers.remove(watcher);
                      if (channel.watchers.isEmpty()) {
                        channels.remove(watcher.game);
                      }
                    }));
  }

  /** Runs a task on the hub's thread, after those before it. */
  void later(Runnable task) {
    tasks.add(task);
    alarm.ring();
  }

  Optional<Channel> channel(UUID game) {
    return Optional.ofNullable(channels.get(game));
  }

  Collection<Channel> channels() {
    return channels.values();
  }

  private void work() {
    for (int left = TASKS_PER_ROUND; left > 0; left--) {
      Runnable task = tasks.poll();
      if (task == null) {
        return;
      }
      task.run();
    }
    alarm.ring();
  }
}
