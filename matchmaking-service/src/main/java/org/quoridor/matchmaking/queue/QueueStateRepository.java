package org.quoridor.matchmaking.queue;

import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.Map;
import java.util.stream.Collectors;
import org.jdbi.v3.core.mapper.Nested;
import org.quoridor.platform.db.Repository;

/** The queue as a whole: whether it is paused, and how busy its pools are. */
@Singleton
class QueueStateRepository extends Repository {
  private static final String BY_POOL =
      "select %s as figure, mode, size, players, rated, initial_seconds, increment_seconds from"
          + " (%s) chosen group by 2, 3, 4, 5, 6, 7";

  private record Figure(@Nested Pool pool, long figure) {}

  boolean paused() {
    return sql.statement("select paused from queue_state").one(Boolean.class);
  }

  void setPaused(boolean paused) {
    sql.statement("update queue_state set paused = :paused").bind("paused", paused).run();
  }

  /** Whether the queue is paused, or at least so many tickets wait for the answer to a proposal. */
  boolean pausedOrProposed(int tickets) {
    return sql.statement(
            "select from queue_state where paused or exists (select from tickets where status = 'PROPOSED' offset %d)"
                .formatted(tickets - 1))
        .exists();
  }

  long openTickets() {
    return sql.statement("select count(*) from tickets where status in ('SEARCHING', 'PROPOSED')")
        .one(Long.class);
  }

  Map<Pool, Long> searching(Instant heardSince) {
    return byPool(
        "count(*)",
        "select * from tickets where status = 'SEARCHING' and heard_at >= :since",
        heardSince);
  }

  Map<Pool, Long> medianWaitMillis(Instant matchedSince) {
    return byPool(
        "percentile_disc(0.5) within group (order by round(1000 * extract(epoch from settled_at -"
            + " created_at)))",
        "select * from tickets where status = 'MATCHED' and settled_at > :since order by settled_at"
            + " desc limit 2000",
        matchedSince);
  }

  private Map<Pool, Long> byPool(String figure, String tickets, Instant since) {
    return sql
        .statement(BY_POOL.formatted(figure, tickets))
        .bind("since", since)
        .list(Figure.class)
        .stream()
        .collect(Collectors.toMap(Figure::pool, Figure::figure));
  }
}
