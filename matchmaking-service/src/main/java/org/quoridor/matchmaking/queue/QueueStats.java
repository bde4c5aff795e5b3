package org.quoridor.matchmaking.queue;

import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import org.quoridor.matchmaking.match.ClockView;
import org.quoridor.platform.admin.Gauges;
import org.quoridor.platform.db.ServerClock;

/** How busy each pool is. */
@Singleton
public class QueueStats {
  private static final Duration RECENT = Duration.ofHours(1);

  private final Pools pools;
  private final ServerClock clock;
  private final QueueStateRepository state;

  QueueStats(Pools pools, ServerClock clock, QueueStateRepository state) {
    this.pools = pools;
    this.clock = clock;
    this.state = state;
  }

  /** The state of one pool. */
  public record PoolStatus(
      @Schema(
              enumeration = {"classic", "center", "race"},
              examples = "classic")
          String mode,
      @Schema(examples = "9") int size,
      @Schema(examples = "2") int players,
      boolean rated,
      ClockView clock,
      @Schema(description = "An admin has paused the queue.") boolean paused,
      @Schema(nullable = true, description = "Why, if the admin said.")
          @Nullable String pauseReason,
      long waiting,
      @Schema(
              nullable = true,
              description = "The median of recent matches; null if there are none.")
          @Nullable Long typicalWaitMs) {}

  /** The searches that ended in a week. */
  public record SearchWeek(
      @Schema(description = "Its Monday, in UTC.", examples = "2027-01-04") String week,
      long searches,
      @Schema(description = "Those that were cancelled, or expired.") long withoutGame) {}

  void measure(@Observes StartupEvent event, Gauges gauges) {
    gauges.add("quoridor.queue.waiting", state::openLiveTickets);
  }

  List<PoolStatus> pools() {
    Map<Pool, Long> waiting = state.searching();
    Map<Pool, Long> waits = state.medianWaitMillis(clock.now().minus(RECENT));
    boolean paused = state.paused();
    String reason = paused ? state.pauseReason().orElse(null) : null;
    return pools.all().stream()
        .map(
            pool ->
                new PoolStatus(
                    pool.setup().mode(),
                    pool.setup().size(),
                    pool.setup().players(),
                    pool.rated(),
                    ClockView.of(pool.clock()),
                    paused,
                    reason,
                    waiting.getOrDefault(pool, 0L),
                    waits.get(pool)))
        .toList();
  }
}
