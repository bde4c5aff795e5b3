package org.quoridor.rating.fairplay;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.UUID;
import org.quoridor.contracts.Event;
import org.quoridor.platform.events.Outbox;

/** Asks game-service to analyse first, and deeply, the games of the players who matter most. */
@Singleton
class AnalysisPlanner {

  private final EvidenceRepository evidence;
  private final Outbox outbox;
  private final SuspectRepository suspects;

  AnalysisPlanner(EvidenceRepository evidence, Outbox outbox, SuspectRepository suspects) {
    this.evidence = evidence;
    this.outbox = outbox;
    this.suspects = suspects;
  }

  @Transactional(Transactional.TxType.MANDATORY)
  void reported(UUID player) {
    List<UUID> games = evidence.missing(List.of(player), true);
    if (!games.isEmpty()) {
      outbox.publish(new Event.AnalysisRequested(games, true));
    }
  }

  /** Asks for the games whose routine analysis leaves the player in doubt. */
  @Transactional(Transactional.TxType.MANDATORY)
  void followUp(Findings findings) {
    List<UUID> games = findings.worthDeepAnalysis();
    if (!games.isEmpty()) {
      outbox.publishBulk(List.of(new Event.AnalysisRequested(games, false)));
    }
  }

  @Scheduled(identity = "watched-players", every = "5m", delayed = "1m", concurrentExecution = SKIP)
  @Transactional
  void requestWatched() {
    List<UUID> games = evidence.missing(suspects.watched(), true);
    if (!games.isEmpty()) {
      outbox.publishBulk(List.of(new Event.AnalysisRequested(games, false)));
    }
  }
}
