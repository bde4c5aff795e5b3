package org.quoridor.rating.admin;

import jakarta.inject.Singleton;
import java.time.Instant;
import org.quoridor.platform.db.Repository;

/** Counts what the admins' overview shows. */
@Singleton
class OverviewRepository extends Repository {

  record Counts(
      long registered,
      long guests,
      long banned,
      long onLeaderboard,
      long flags,
      long openReports,
      long suspects,
      long pendingRefunds) {}

  Counts counts(Instant flaggedSince) {
    return sql.statement(
            """
            select (select count(*) from accounts where kind in ('PERSON', 'BOT') and status <> 'ERASED') as registered,
              (select count(*) from accounts where kind = 'GUEST' and status <> 'ERASED') as guests,
              (select count(*) from accounts where status = 'BANNED') as banned,
              (select coalesce(sum(players), 0) from rank_counts where category = 'LIVE') as on_leaderboard,
              (select count(*) from ledger where flagged and at > :since) as flags,
              (select count(*) from reports where open) as open_reports,
              (select count(*) from suspects where score is not null) as suspects,
              (select count(*) from voided_games where pending_line is not null) as pending_refunds
            """)
        .bind("since", flaggedSince)
        .one(Counts.class);
  }
}
