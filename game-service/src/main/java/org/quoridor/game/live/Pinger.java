package org.quoridor.game.live;

import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.Queue;
import java.util.concurrent.LinkedBlockingQueue;
import org.quoridor.common.db.Loops;
import org.quoridor.common.db.ServerClock;

/** Pings every connection in turn, and closes those whose game is long over. */
@Singleton
class Pinger {
  private static final Duration TICK = Duration.ofMillis(20);
  private static final Duration PING_EVERY = Duration.ofSeconds(10);

  /** A round of pings is spread over this many ticks, so that those of a crowd delay no move. */
  private static final int SPREAD = 400;

  /** Time to agree on a rematch. */
  private static final Duration OPEN_AFTER_END = Duration.ofMinutes(2);

  private final Queue<Due> line = new LinkedBlockingQueue<>();
  private final ServerClock clock;

  Pinger(ServerClock clock) {
    this.clock = clock;
  }

  private record Due(Watcher watcher, Channel channel, Instant at) {}

  void start(@Observes StartupEvent event, Loops loops) {
    loops.every(TICK, "pings", this::ping);
  }

  void add(Watcher watcher, Channel channel) {
    line.add(new Due(watcher, channel, watcher.connectedAt.plus(PING_EVERY)));
  }

  private void ping() {
    Instant now = clock.now();
    int allowed = 4 + line.size() / SPREAD;
    for (Due due = line.peek();
        due != null && allowed > 0 && (due.watcher().gone || !now.isBefore(due.at()));
        due = line.peek()) {
      line.remove();
      if (!due.watcher().gone) {
        allowed--;
        keepUp(due.watcher(), due.channel(), now);
      }
    }
  }

  private void keepUp(Watcher watcher, Channel channel, Instant now) {
    Instant endedAt = channel.game().aftermath().endedAt();
    Instant since = now.minus(OPEN_AFTER_END);
    if (endedAt != null && !endedAt.isAfter(since) && !watcher.connectedAt.isAfter(since)) {
      watcher.line.close(Line.Closure.GAME_OVER);
    } else {
      watcher.line.ping();
      line.add(new Due(watcher, channel, now.plus(PING_EVERY)));
    }
  }
}
