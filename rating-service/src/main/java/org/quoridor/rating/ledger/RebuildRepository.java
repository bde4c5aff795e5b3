package org.quoridor.rating.ledger;

import io.quarkus.hibernate.orm.panache.PanacheRepository;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.quoridor.platform.api.PageRequest;
import org.quoridor.platform.db.Repository;

/** Stores the rebuilds of the ratings. */
@Singleton
class RebuildRepository extends Repository implements PanacheRepository<RebuildEntity> {

  @Nullable RebuildEntity running(boolean apply) {
    return find("apply = ?1 and status = RUNNING", apply).firstResult();
  }

  List<RebuildEntity> newestFirst(PageRequest page) {
    return find("id < ?1 order by id desc", page.below()).range(0, page.limit()).list();
  }

  /** One that is to be applied waits for {@link LedgerBackfill}, which writes the same lines. */
  Optional<Long> nextToRun() {
    return sql.statement(
            "select id from rebuilds where status = 'RUNNING' and not (apply and exists (select"
                + " from ledger_backfill)) order by id limit 1")
        .first(Long.class);
  }

  /** The number of lines and ratings that a rebuild goes through. */
  long workToDo() {
    return sql.statement("select coalesce(max(id), 0) + (select count(*) from ratings) from ledger")
        .one(Long.class);
  }

  /** Whether a rebuild or the backfill is rewriting the ledger. */
  boolean rewritingLedger() {
    return sql.statement(
            "select from ledger_backfill union all select from rebuilds where apply and status ="
                + " 'RUNNING'")
        .exists();
  }
}
