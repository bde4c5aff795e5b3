package org.quoridor.game.fairplay;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.EventBatch;
import org.quoridor.game.store.GameRepository;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.db.Sql;
import org.quoridor.platform.events.Outbox;

/**
 * The rated games that wait for analysis. A replica leases one at a time, so another resumes after
 * a crash.
 */
@Singleton
class AnalysisQueue {
  /** A game that a busy server has not reached by then is dropped, until someone asks for it. */
  static final Duration LONGEST_WAIT = Duration.ofDays(7);

  private static final Duration LEASE = Duration.ofMinutes(5);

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

  private final Sql sql;
  private final EngineRequestLog requests;
  private final GameRepository games;
  private final Outbox outbox;
  private final ServerClock clock;

  AnalysisQueue(
      Sql sql, EngineRequestLog requests, GameRepository games, Outbox outbox, ServerClock clock) {
    this.sql = sql;
    this.requests = requests;
    this.games = games;
    this.outbox = outbox;
    this.clock = clock;
  }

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

  private void add(List<UUID> ids, Urgency urgency) {
    if (ids.isEmpty()) {
      return;
    }
    sql.run(
        """
        insert into analysis_jobs as job (game_id, priority, requested_at) select unnest(?::uuid[]), ?, ?
        on conflict (game_id) do update set priority = excluded.priority, requested_at = excluded.requested_at
        where job.priority < excluded.priority
        """,
        ids.stream().distinct().sorted().toArray(UUID[]::new),
        urgency.priority,
        clock.now());
  }

  /** Leases the newest of the most urgent games. */
  Optional<Job> claim(Urgency least) {
    Instant now = clock.now();
    return sql.first(
        """
        update analysis_jobs set leased_until = ? where game_id = (
          select game_id from analysis_jobs where priority >= ? and leased_until <= ?
          order by priority desc, requested_at desc limit 1 for update skip locked)
        returning game_id, priority
        """,
        row -> new Job(Sql.id(row, "game_id"), Urgency.of(row.getInt("priority"))),
        now.plus(LEASE),
        least.priority,
        now);
  }

  @Transactional
  void finish(Event.GameAnalysed result) {
    remove(result.gameId());
    outbox.publishBulk(List.of(result));
  }

  void remove(UUID game) {
    sql.run("delete from analysis_jobs where game_id = ?", game);
  }

  @Scheduled(identity = "old-analysis-jobs", every = "1m", concurrentExecution = SKIP)
  void dropOld() {
    sql.run(
        "delete from analysis_jobs where game_id in (select game_id from analysis_jobs where"
            + " priority in (0, 1, 2) and requested_at < ? limit 50000)",
        clock.now().minus(LONGEST_WAIT));
  }
}
