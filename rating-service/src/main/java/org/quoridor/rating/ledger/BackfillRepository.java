package org.quoridor.rating.ledger;

import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.UUID;
import org.quoridor.platform.db.Repository;

/**
 * How far the work that follows an upgrade from the first release has come. Each row is deleted
 * once its work is done.
 */
@Singleton
class BackfillRepository extends Repository {

  /** Where {@link RatingBackfill} goes on. */
  record Progress(UUID afterPlayer, long belowLine) {}

  /** The last line that {@link LedgerBackfill} has to fill in. */
  Optional<Long> lockLastLine() {
    return sql.statement("select last_line from ledger_backfill for update").first(Long.class);
  }

  void finishLedger() {
    sql.statement("delete from ledger_backfill").run();
  }

  Optional<Progress> tryLockProgress() {
    return sql.statement("select * from rating_backfill for update skip locked")
        .first(Progress.class);
  }

  void saveProgress(UUID afterPlayer, long belowLine) {
    sql.statement("update rating_backfill set after_player = :player, below_line = :line")
        .bind("player", afterPlayer)
        .bind("line", belowLine)
        .run();
  }

  void finishRatings() {
    sql.statement("delete from rating_backfill").run();
  }
}
