package org.quoridor.game.hub;

import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.Queue;
import java.util.concurrent.LinkedBlockingQueue;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.jobs.BackgroundJobs;
import org.quoridor.platform.jobs.Loop;
import org.quoridor.platform.jobs.LoopTiming;

/**
 * Pings every connection in turn, and closes those that have neither a token nor a topic, or whose
 * only topic ended long ago.
 */
@Singleton
class Pinger {
  private static final Duration TICK = Duration.ofMillis(20);
  private static final Duration PING_EVERY = Duration.ofSeconds(10);

  /** A round of pings is spread over this many ticks, so that a burst of them delays no move. */
  private static final int SPREAD = 400;

  private static final Duration OPEN_AFTER_END = Duration.ofMinutes(2);

  private final Queue<Due> queue = new LinkedBlockingQueue<>();
  private final Hub hub;
  private final ServerClock clock;

  Pinger(Hub hub, ServerClock clock) {
    this.hub = hub;
    this.clock = clock;
  }

  private record Due(Subscriber subscriber, boolean endsWithItsTopic, Duration at) {}

  void start(@Observes StartupEvent event, BackgroundJobs jobs) {
    jobs.start(
        "pings",
        LoopTiming.every(TICK),
        () -> {
          ping();
          return Loop.Due.soonIf(!queue.isEmpty());
        });
  }

  void add(Subscriber subscriber, boolean endsWithItsTopic) {
    queue.add(new Due(subscriber, endsWithItsTopic, clock.elapsed().plus(PING_EVERY)));
  }

  private void ping() {

    Duration now = clock.elapsed();
    int allowed = 4 + queue.size() / SPREAD;
    for (Due due = queue.peek();
        due != null && allowed > 0 && (due.subscriber().isClosed() || now.compareTo(due.at()) >= 0);
        due = queue.peek()) {
      queue.remove();
      if (!due.subscriber().isClosed()) {
        allowed--;
        pingOrClose(due);
      }
    }
  }

  private void pingOrClose(Due due) {
    Subscriber subscriber = due.subscriber();
    Instant since = clock.now().minus(OPEN_AFTER_END);
    boolean longOver =
        due.endsWithItsTopic()
            && subscriber.topics.stream()
                .flatMap(topic -> topic.endedAt().stream())
                .anyMatch(at -> !at.isAfter(since));
    if (subscriber.topics.isEmpty() && subscriber.credentials == null) {
      hub.closeWithError(
          subscriber,
          CommonError.UNAUTHENTICATED.because(
              "Authenticate or subscribe within 10 seconds of connecting."),
          ClientConnection.CloseReason.NOT_ALLOWED);
    } else if (longOver && !subscriber.connectedAt.isAfter(since)) {
      subscriber.connection.close(ClientConnection.CloseReason.ENDED);
    } else {
      subscriber.connection.ping();
      add(subscriber, due.endsWithItsTopic());
    }
  }
}
