package org.quoridor.matchmaking.queue;

import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jdbi.v3.core.mapper.Nested;
import org.quoridor.matchmaking.match.Sightings;
import org.quoridor.platform.db.Repository;

/** The queue as a whole: whether it is paused, and how busy its pools are. */
@Singleton
class QueueStateRepository extends Repository {

  private record Wait(@Nested Pool pool, long millis) {}

  private record Searching(@Nested Pool pool, long tickets, List<UUID> oldOwners) {}

  private final Sightings sightings;

  QueueStateRepository(Sightings sightings) {
    this.sightings = sightings;
  }

  boolean paused() {
    return sql.statement("select paused from queue_state").one(Boolean.class);
  }

  /** Empty unless the queue is paused with a reason. */
  Optional<String> pauseReason() {
    return sql.statement("select reason from queue_state where paused and reason <> ''")
        .first(String.class);
  }

  void setPaused(boolean paused, String reason) {
    sql.statement("update queue_state set paused = :paused, reason = :reason")
        .bind("paused", paused)
        .bind("reason", reason)
        .run();
  }

  /** The last eight weeks in which any search ended, the latest first. */
  List<QueueStats.SearchWeek> searchesByWeek() {
    return sql.statement(
            """
            select week::text, sum(searches) as searches, sum(searches - matched) as without_game from (
              select * from search_counts union all
              select date_trunc('week', settled_at at time zone 'UTC')::date, count(*), count(*) filter (where status = 'MATCHED')
              from tickets where settled_at is not null group by 1) counted
            group by 1 order by 1 desc limit 8
            """)
        .list(QueueStats.SearchWeek.class);
  }

  /** Whether the queue is paused, or at least so many tickets wait for the answer to a proposal. */
  boolean pausedOrProposed(int tickets) {
    return sql.statement(
            "select from queue_state where paused or exists (select from tickets where status = 'PROPOSED' offset %d)"
                .formatted(tickets - 1))
        .exists();
  }

  long openLiveTickets() {
    return sql.statement(
            "select count(*) from tickets where status in ('SEARCHING', 'PROPOSED') and pace ="
                + " 'LIVE'")
        .one(Long.class);
  }

  /**
   * Counts the searching tickets that are daily, or whose owners are present. Those of new tickets
   * are.
   */
  Map<Pool, Long> searching() {
    return sql
        .statement(
            """
            select mode, size, players, rated, initial_seconds, increment_seconds, count(*) as tickets,
              coalesce(array_agg(player_id) filter (where pace = 'LIVE' and created_at < :old), '{}') as old_owners
            from tickets where status = 'SEARCHING' group by 1, 2, 3, 4, 5, 6
            """)
        .bind("old", sightings.presentSince())
        .list(Searching.class)
        .stream()
        .collect(
            Collectors.toMap(
                Searching::pool,
                row ->
                    row.tickets()
                        - row.oldOwners().stream()
                            .filter(player -> !sightings.isPresent(player))
                            .count()));
  }

  Map<Pool, Long> medianWaitMillis(Instant matchedSince) {
    return sql
        .statement(
            """
            select mode, size, players, rated, initial_seconds, increment_seconds,
              percentile_disc(0.5) within group (order by round(1000 * extract(epoch from settled_at - created_at))) as millis
            from (select * from tickets where status = 'MATCHED' and settled_at > :since order by settled_at desc limit 2000) latest
            group by 1, 2, 3, 4, 5, 6
            """)
        .bind("since", matchedSince)
        .list(Wait.class)
        .stream()
        .collect(Collectors.toMap(Wait::pool, Wait::millis));
  }
}
