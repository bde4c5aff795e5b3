package org.quoridor.matchmaking.queue;

import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.ClockSpec;
import org.quoridor.platform.admin.Gauges;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.db.Sql;

/** How busy each pool is. */
@Singleton
public class QueueStats {
  private static final Duration RECENT = Duration.ofHours(1);

  private final Pools pools;
  private final Sql sql;
  private final ServerClock clock;

  QueueStats(Pools pools, Sql sql, ServerClock clock) {
    this.pools = pools;
    this.sql = sql;
    this.clock = clock;
  }

  /** The state of one pool. */
  public record PoolStatus(
      @Schema(examples = "classic") String mode,
      @Schema(examples = "9") int size,
      @Schema(examples = "2") int players,
      boolean rated,
      ClockSpec clock,
      @Schema(description = "An admin has paused the queue.") boolean paused,
      long waiting,
      @Schema(
              nullable = true,
              description = "The median of recent matches; null if there are none.")
          @Nullable Long typicalWaitMs) {}

  void measure(@Observes StartupEvent event, Gauges gauges) {
    gauges.add(
        "quoridor.queue.waiting",
        () -> sql.number("select count(*) from tickets where status in ('SEARCHING', 'PROPOSED')"));
  }

  List<PoolStatus> pools() {
    Map<Pool, Long> waiting =
        byPool(
            "count(*)",
            "select * from tickets where status = 'SEARCHING' and heard_at >= ?",
            TicketState.PRESENT_FOR);
    Map<Pool, Long> waits =
        byPool(
            "percentile_disc(0.5) within group"
                + " (order by round(1000 * extract(epoch from settled_at - created_at)))",
            "select * from tickets where status = 'MATCHED' and settled_at > ?"
                + " order by settled_at desc limit 2000",
            RECENT);
    boolean paused = sql.exists("select from queue_state where paused");
    return pools.all().stream()
        .map(
            pool ->
                new PoolStatus(
                    pool.setup().mode(),
                    pool.setup().size(),
                    pool.setup().players(),
                    pool.rated(),
                    pool.clock(),
                    paused,
                    waiting.getOrDefault(pool, 0L),
                    waits.get(pool)))
        .toList();
  }

  private Map<Pool, Long> byPool(String figure, String tickets, Duration ago) {
    return sql
        .list(
            "select %s as figure, mode, size, players, rated, initial_seconds, increment_seconds from (%s) chosen group by 2, 3, 4, 5, 6, 7"
                .formatted(figure, tickets),
            row -> Map.entry(SeekerRepository.pool(row), row.getLong("figure")),
            clock.now().minus(ago))
        .stream()
        .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
  }
}
