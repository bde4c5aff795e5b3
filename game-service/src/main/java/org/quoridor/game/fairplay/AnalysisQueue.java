package org.quoridor.game.fairplay;

import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.EventBatch;
import org.quoridor.game.store.GameRepository;
import org.quoridor.platform.events.Outbox;

/**
 * The rated games that wait for analysis. A replica leases one at a time, so another resumes after
 * a crash.
 */
@Singleton
class AnalysisQueue {
  /** A game that a busy server has not reached by then is dropped, until someone asks for it. */
  static final Duration LONGEST_WAIT = Duration.ofDays(7);

  /** A higher priority goes first. All but routine games are analysed deeply. */
  enum Urgency {
    ROUTINE(0),
    WATCHED(1),
    REPORTED(2);

    final int priority;

    Urgency(int priority) {
      this.priority = priority;
    }

    static Urgency of(int priority) {
      return Stream.of(values())
          .filter(urgency -> urgency.priority == priority)
          .findFirst()
          .orElseThrow();
    }
  }

  record Job(UUID game, Urgency urgency) {}

  private final EngineRequestRepository requests;
  private final GameRepository games;
  private final Outbox outbox;
  private final AnalysisJobRepository jobs;

  AnalysisQueue(
      EngineRequestRepository requests,
      GameRepository games,
      Outbox outbox,
      AnalysisJobRepository jobs) {
    this.requests = requests;
    this.games = games;
    this.outbox = outbox;
    this.jobs = jobs;
  }

  void on(@Observes EventBatch batch) {
    List<UUID> rated =
        batch.of(Event.GameRated.class).stream()
            .filter(event -> !event.refund())
            .map(Event.GameRated::gameId)
            .toList();
    if (!rated.isEmpty()) {
      jobs.add(rated, Urgency.ROUTINE);
      jobs.add(requests.askedAbout(games.ended(rated)), Urgency.WATCHED);
    }
  }

  void on(@Observes Event.AnalysisRequested event) {
    jobs.add(event.gameIds(), event.reported() ? Urgency.REPORTED : Urgency.WATCHED);
  }

  @Transactional
  void finish(Event.GameAnalysed result) {
    jobs.remove(result.gameId());
    outbox.publishBulk(List.of(result));
  }
}
