package org.quoridor.game.start;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.db.Sql;

/**
 * Knows which proposals have been answered. A game is the answer to its proposal, and a refusal is
 * stored here.
 */
@Singleton
class ProposalRepository implements PanacheRepositoryBase<RefusedMatchEntity, UUID> {
  /** An older proposal is refused anyway. */
  private static final Duration REFUSAL_KEPT_FOR = Duration.ofHours(1);

  private final Sql sql;
  private final ServerClock clock;

  ProposalRepository(Sql sql, ServerClock clock) {
    this.sql = sql;
    this.clock = clock;
  }

  List<UUID> answeredAmong(List<UUID> proposals) {
    return sql.statement(
            """
            select id from %s, lateral (
              select from games where id = wanted.id union all select from refused_matches where id = wanted.id limit 1) answer
            """
                .formatted(Sql.WANTED_IDS))
        .bindIds(proposals)
        .list(UUID.class);
  }

  boolean hasGame(UUID proposal) {
    return sql.statement("select from games where id = :id").bind("id", proposal).exists();
  }

  void refuse(UUID proposal) {
    RefusedMatchEntity refusal = new RefusedMatchEntity();
    refusal.id = proposal;
    refusal.refusedAt = clock.now();
    persistAndFlush(refusal);
  }

  @Scheduled(identity = "old-refusals", every = "1m", concurrentExecution = SKIP)
  @Transactional
  void deleteOldRefusals() {
    delete(
        "id in (select id from RefusedMatchEntity where refusedAt < ?1 order by refusedAt limit"
            + " 20000)",
        clock.now().minus(REFUSAL_KEPT_FOR));
  }
}
