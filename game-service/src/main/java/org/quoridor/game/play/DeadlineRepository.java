package org.quoridor.game.play;

import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.domain.PlayTime;
import org.quoridor.platform.db.Repository;

/**
 * Stores when each game is next checked for a timeout. A move may put its deadline off without
 * changing that.
 */
@Singleton
class DeadlineRepository extends Repository {

  /** Of the games that are not daily. */
  Optional<Instant> nextCheck() {
    return sql.statement(
            "select check_at from games where check_at is not null and not daily order by check_at"
                + " limit 1")
        .first(Instant.class);
  }

  /** Either the daily games, or the others. */
  List<UUID> dueBy(PlayTime time, boolean daily, int limit) {
    return sql.statement(
            "select id from games where check_at <= :time and %s order by check_at limit %d"
                .formatted(daily ? "daily" : "not daily", limit))
        .bind("time", time.instant())
        .list(UUID.class);
  }

  /** Does nothing if the game has changed since. */
  void checkAt(GameState game, PlayTime time) {
    sql.statement(
            "update games set check_at = :time where id = :id and version = :version and check_at"
                + " <> :time")
        .bindAll(Map.of("time", time.instant(), "id", game.id(), "version", game.version()))
        .run();
  }

  void postpone(UUID game, PlayTime time) {
    sql.statement("update games set check_at = :time where id = :id")
        .bind("time", time.instant())
        .bind("id", game)
        .run();
  }
}
