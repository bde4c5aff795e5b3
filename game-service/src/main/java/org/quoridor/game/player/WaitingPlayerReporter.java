package org.quoridor.game.player;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.quoridor.contracts.Event;
import org.quoridor.game.hub.Hub;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.db.Transactions;
import org.quoridor.platform.events.Outbox;

/**
 * Tells matchmaking-service which players with a ticket or a challenge have a stream open here, so
 * that they need not poll.
 */
@Singleton
class WaitingPlayerReporter {
  private static final int PLAYERS_PER_EVENT = 2000;

  private final Hub hub;
  private final Outbox outbox;
  private final Transactions transactions;
  private final ServerClock clock;

  WaitingPlayerReporter(Hub hub, Outbox outbox, Transactions transactions, ServerClock clock) {
    this.hub = hub;
    this.outbox = outbox;
    this.transactions = transactions;
    this.clock = clock;
  }

  @Scheduled(identity = "waiting-players", every = "1s", concurrentExecution = SKIP)
  void report() {
    Instant now = clock.now();
    List<UUID> waiting =
        hub.topics(PlayerTopic.class)
            .filter(topic -> topic.takeDueReport(now))
            .map(PlayerTopic::id)
            .toList();
    for (int from = 0; from < waiting.size(); from += PLAYERS_PER_EVENT) {
      List<UUID> some = waiting.subList(from, Math.min(waiting.size(), from + PLAYERS_PER_EVENT));
      transactions.run(() -> outbox.publish(new Event.PlayersPresent(some, now)));
    }
  }
}
