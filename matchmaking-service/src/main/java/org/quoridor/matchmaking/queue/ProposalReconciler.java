package org.quoridor.matchmaking.queue;

import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.quoridor.common.db.Loops;
import org.quoridor.common.db.ServerClock;
import org.quoridor.common.db.Transactions;
import org.quoridor.common.events.Event.GameStarted;
import org.quoridor.common.events.Event.MatchRefused;

/**
 * Settles the tickets of a proposal that has had no answer, as when an event is parked or Kafka is
 * away. It asks game-service, since only that knows whether the game exists.
 */
@Singleton
class ProposalReconciler {
  /** game-service refuses a proposal that is older than 10 s. */
  private static final Duration ASK_AFTER = Duration.ofSeconds(12);

  private static final int QUESTIONS_PER_ROUND = 100;

  /** When each open proposal was first seen here, which is no earlier than it was made. */
  private final Map<UUID, Instant> firstSeen = new LinkedHashMap<>();

  private final Tickets tickets;
  private final GameService games;
  private final Settler settler;
  private final Transactions transactions;
  private final ServerClock clock;

  ProposalReconciler(
      Tickets tickets,
      GameService games,
      Settler settler,
      Transactions transactions,
      ServerClock clock) {
    this.tickets = tickets;
    this.games = games;
    this.settler = settler;
    this.transactions = transactions;
    this.clock = clock;
  }

  void start(@Observes StartupEvent event, Loops loops) {
    loops.every(Duration.ofSeconds(2), "unanswered-proposals", this::round);
  }

  synchronized void round() {
    Set<UUID> open = tickets.proposedGames();
    Instant now = clock.now();
    firstSeen.keySet().retainAll(open);
    open.forEach(game -> firstSeen.putIfAbsent(game, now));
    for (Map.Entry<UUID, Instant> proposal :
        firstSeen.entrySet().stream().limit(QUESTIONS_PER_ROUND).toList()) {
      if (now.isBefore(proposal.getValue().plus(ASK_AFTER))
          || !settle(proposal.getKey(), proposal.getValue())) {
        return;
      }
    }
  }

  /** Does what the missing event would have done. False if game-service does not answer. */
  private boolean settle(UUID game, Instant proposedBy) {
    GameService.Fate fate = games.fateOf(game, proposedBy).orElse(null);
    if (fate == GameService.Fate.STARTED) {
      transactions.run(() -> settler.on(new GameStarted(game)));
    } else if (fate == GameService.Fate.LAPSED) {
      transactions.run(() -> settler.on(new MatchRefused(game, List.of())));
    }
    return fate != null;
  }
}
