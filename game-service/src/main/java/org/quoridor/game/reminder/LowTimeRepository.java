package org.quoridor.game.reminder;

import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.domain.PlayTime;
import org.quoridor.platform.db.Repository;

/** Stores when each daily game's player is next warned that time is short. */
@Singleton
class LowTimeRepository extends Repository {
  List<UUID> dueBy(PlayTime time, int limit) {
    return sql.statement(
            "select id from games where warn_at <= :time order by warn_at limit " + limit)
        .bind("time", time.instant())
        .list(UUID.class);
  }

  /** False if the game has changed since, or another replica has given the warning. */
  boolean advance(GameState game, PlayTime now, @Nullable Instant next) {
    return sql.statement(
                "update games set warn_at = :next::timestamptz where id = :id and version ="
                    + " :version and warn_at <= :now")
            .bind("next", next)
            .bind("id", game.id())
            .bind("version", game.version())
            .bind("now", now.instant())
            .run()
        > 0;
  }
}
