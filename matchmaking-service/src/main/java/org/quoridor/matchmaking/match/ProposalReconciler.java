package org.quoridor.matchmaking.match;

import io.quarkus.arc.All;
import io.quarkus.runtime.StartupEvent;
import io.vertx.core.http.HttpClosedException;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.ws.rs.ProcessingException;
import jakarta.ws.rs.WebApplicationException;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.eclipse.microprofile.rest.client.inject.RestClient;
import org.jboss.logging.Logger;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Event.GameStarted;
import org.quoridor.contracts.Event.MatchRefused;
import org.quoridor.contracts.EventBatch;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.db.Transactions;
import org.quoridor.platform.jobs.BackgroundJobs;
import org.quoridor.platform.jobs.Loop;
import org.quoridor.platform.jobs.LoopTiming;

/**
 * Resolves an unanswered proposal, as when an event is parked or Kafka is down. It asks
 * game-service, because only that service knows whether the game exists.
 */
@Singleton
public class ProposalReconciler implements Loop {
  /** game-service refuses a proposal that is older than 10 s. */
  private static final Duration ASK_AFTER = Duration.ofSeconds(12);

  private static final int QUESTIONS_PER_ROUND = 100;

  /** When each open proposal was first seen here, which is no earlier than it was made. */
  private final Map<UUID, Instant> firstSeen = new LinkedHashMap<>();

  private final List<ProposalSource> sources;
  private final GameServiceClient games;
  private final jakarta.enterprise.event.Event<Event> observers;
  private final Transactions transactions;
  private final ServerClock clock;
  private final jakarta.enterprise.event.Event<EventBatch> batches;

  ProposalReconciler(
      @All List<ProposalSource> sources,
      @RestClient GameServiceClient games,
      jakarta.enterprise.event.Event<Event> observers,
      Transactions transactions,
      ServerClock clock,
      jakarta.enterprise.event.Event<EventBatch> batches) {
    this.batches = batches;
    this.sources = sources;
    this.games = games;
    this.observers = observers;
    this.transactions = transactions;
    this.clock = clock;
  }

  void start(@Observes StartupEvent event, BackgroundJobs jobs) {
    jobs.start("unanswered-proposals", LoopTiming.every(Duration.ofSeconds(2)), this);
  }

  @Override
  public Due round() {
    Set<UUID> open =
        sources.stream()
            .flatMap(source -> source.proposedGames().stream())
            .collect(Collectors.toSet());
    Instant now = clock.now();

    firstSeen.keySet().retainAll(open);
    open.forEach(game -> firstSeen.putIfAbsent(game, now));
    for (Map.Entry<UUID, Instant> proposal :
        firstSeen.entrySet().stream().limit(QUESTIONS_PER_ROUND).toList()) {
      if (now.isBefore(proposal.getValue().plus(ASK_AFTER))
          || !settle(proposal.getKey(), proposal.getValue())) {
        break;
      }
    }
    return Due.soonIf(!open.isEmpty());
  }

  /** Applies the effect of the missing event. Returns false if game-service does not respond. */
  private boolean settle(UUID game, Instant proposedBy) {
    GameServiceClient.ProposalStatus outcome;
    try {
      outcome = games.proposal(game, proposedBy.toEpochMilli()).outcome();
    } catch (ProcessingException | WebApplicationException | HttpClosedException e) {
      Logger.getLogger(ProposalReconciler.class).warnf("game-service is not answering: %s", e);
      return false;
    }
    if (outcome == GameServiceClient.ProposalStatus.STARTED) {
      transactions.run(() -> batches.fire(new EventBatch(List.of(GameStarted.ofProposal(game)))));
    } else if (outcome == GameServiceClient.ProposalStatus.LAPSED) {
      transactions.run(() -> observers.fire(new MatchRefused(game, List.of())));
    }
    return true;
  }
}
