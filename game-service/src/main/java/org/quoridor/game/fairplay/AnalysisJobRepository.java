package org.quoridor.game.fairplay;

import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.UUID;
import java.util.stream.Stream;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.EventBatch;
import org.quoridor.game.store.GameRepository;
import org.quoridor.platform.db.Repository;
import org.quoridor.platform.db.Retention;
import org.quoridor.platform.events.Outbox;

/**
 * The rated games that wait for analysis. A replica leases one at a time, so another resumes after
 * a crash.
 */
@Singleton
class AnalysisJobRepository extends Repository {
  private static final Duration LEASE = Duration.ofMinutes(5);

  /** A game that a busy server has not reached by then is dropped, until someone asks for it. */
  private static final Duration LONGEST_WAIT = Duration.ofDays(7);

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

  AnalysisJobRepository(EngineRequestRepository requests, GameRepository games, Outbox outbox) {
    this.requests = requests;
    this.games = games;
    this.outbox = outbox;
  }

  private record Row(UUID gameId, int priority) {}

  void on(@Observes EventBatch batch) {
    List<UUID> rated =
        batch.of(Event.GameRated.class).stream()
            .filter(event -> !event.refund())
            .map(Event.GameRated::gameId)
            .toList();
    if (!rated.isEmpty()) {
      add(rated, Urgency.ROUTINE);
      add(requests.askedAbout(games.ended(rated)), Urgency.WATCHED);
    }
  }

  void on(@Observes Event.AnalysisRequested event) {
    add(event.gameIds(), event.reported() ? Urgency.REPORTED : Urgency.WATCHED);
  }

  @Transactional
  void finish(Event.GameAnalysed result) {
    remove(result.gameId());
    outbox.publishBulk(List.of(result));
  }

  /** A game that is waiting already can only become more urgent. */
  private void add(List<UUID> ids, Urgency urgency) {
    if (ids.isEmpty()) {
      return;
    }
    sql.statement(
            """
            insert into analysis_jobs as job (game_id, priority, requested_at) select unnest(:ids::uuid[]), :priority, :now
            on conflict (game_id) do update set priority = excluded.priority, requested_at = excluded.requested_at
            where job.priority < excluded.priority
            """)
        .bindIds(new TreeSet<>(ids))
        .bind("priority", urgency.priority)
        .bind("now", clock.now())
        .run();
  }

  /** Leases the newest of the most urgent games. */
  Optional<Job> claim(Urgency least) {
    Instant now = clock.now();
    return sql.statement(
            """
            update analysis_jobs set leased_until = :until where game_id = (
              select game_id from analysis_jobs where priority >= :least and leased_until <= :now
              order by priority desc, requested_at desc limit 1 for update skip locked)
            returning game_id, priority
            """)
        .bindAll(Map.of("until", now.plus(LEASE), "least", least.priority, "now", now))
        .first(Row.class)
        .map(row -> new Job(row.gameId(), Urgency.of(row.priority())));
  }

  void remove(UUID game) {
    sql.statement("delete from analysis_jobs where game_id = :game").bind("game", game).run();
  }

  void on(@Observes Retention retention) {
    retention.addRule(
        "analysis_jobs", "priority in (0, 1, 2) and requested_at < :old", LONGEST_WAIT);
  }
}
