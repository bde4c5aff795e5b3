package org.quoridor.matchmaking.queue;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.quoridor.platform.db.Repository;
import org.quoridor.platform.db.Retention;

/** Stores each desertion for a day. */
@Singleton
@Transactional
class DesertionRepository extends Repository
    implements PanacheRepositoryBase<DesertionEntity, DesertionEntity.Key> {
  private static final Duration REMEMBERED = Duration.ofDays(1);

  /** A repeat adds nothing. */
  void add(UUID player, UUID game, Instant at) {
    DesertionEntity desertion = new DesertionEntity();
    desertion.playerId = player;
    desertion.gameId = game;
    desertion.at = at;
    getEntityManager().merge(desertion);
  }

  /** When the player deserted, the latest first. */
  List<Instant> timesOf(UUID player) {
    return list("playerId = ?1 and at > ?2 order by at desc", player, clock.now().minus(REMEMBERED))
        .stream()
        .map(row -> row.at)
        .toList();
  }

  void on(@Observes Retention retention) {
    retention.addRule("desertions", "at < :old", REMEMBERED);
  }
}
