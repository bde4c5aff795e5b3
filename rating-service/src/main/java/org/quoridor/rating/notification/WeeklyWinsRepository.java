package org.quoridor.rating.notification;

import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.quoridor.platform.db.Repository;

/** Counts people's rated wins. */
@Singleton
class WeeklyWinsRepository extends Repository {
  record Wins(UUID player, int wins) {}

  /** Voided games and banned players are left out. */
  List<Wins> most(Instant from, Instant until, int limit) {
    return sql.statement(
            """
            select player, wins from (
              select winner_id as player, count(*)::int as wins from ledger
              where at >= :from and at < :until and not refund and not exists (select from voided_games where game_id = ledger.game_id and voided)
              group by 1) counted
            join accounts on id = player where status = 'ACTIVE' and kind = 'PERSON'
            order by wins desc, username limit :limit
            """)
        .bindAll(Map.of("from", from, "until", until, "limit", limit))
        .list(Wins.class);
  }
}
