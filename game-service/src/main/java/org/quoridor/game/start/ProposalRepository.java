package org.quoridor.game.start;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.quoridor.platform.db.Repository;
import org.quoridor.platform.db.Retention;

/**
 * Knows which proposals have been answered. A game is the answer to its proposal, and a refusal is
 * stored here.
 */
@Singleton
class ProposalRepository extends Repository
    implements PanacheRepositoryBase<RefusedMatchEntity, UUID> {
  /** An older proposal is refused anyway. */
  private static final Duration REFUSAL_KEPT_FOR = Duration.ofHours(1);

  List<UUID> answeredAmong(List<UUID> proposals) {
    return sql.statement(
            """
            select id from %s, lateral (
              select from games where id = wanted.id union all select from refused_matches where id = wanted.id limit 1) answer
            """
                .formatted(WANTED_IDS))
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

  void on(@Observes Retention retention) {
    retention.addRule("refused_matches", "refused_at < :old", REFUSAL_KEPT_FOR);
  }
}
