package org.quoridor.game.fairplay;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.UUID;
import org.quoridor.game.fairplay.AnalysisQueue.Job;
import org.quoridor.game.fairplay.AnalysisQueue.Urgency;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.db.Sql;

/** Stores the {@link AnalysisQueue}. */
@Singleton
class AnalysisJobRepository {
  private static final Duration LEASE = Duration.ofMinutes(5);

  private final Sql sql;
  private final ServerClock clock;

  AnalysisJobRepository(Sql sql, ServerClock clock) {
    this.sql = sql;
    this.clock = clock;
  }

  private record Row(UUID gameId, int priority) {}

  /** A game that is waiting already can only become more urgent. */
  void add(List<UUID> games, Urgency urgency) {
    if (games.isEmpty()) {
      return;
    }
    sql.statement(
            """
            insert into analysis_jobs as job (game_id, priority, requested_at) select unnest(:ids::uuid[]), :priority, :now
            on conflict (game_id) do update set priority = excluded.priority, requested_at = excluded.requested_at
            where job.priority < excluded.priority
            """)
        .bindIds(new TreeSet<>(games))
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

  @Scheduled(identity = "old-analysis-jobs", every = "1m", concurrentExecution = SKIP)
  void dropOld() {
    sql.statement(
            """
            delete from analysis_jobs where game_id in (
              select game_id from analysis_jobs where priority in (0, 1, 2) and requested_at < :old limit 50000)
            """)
        .bind("old", clock.now().minus(AnalysisQueue.LONGEST_WAIT))
        .run();
  }
}
