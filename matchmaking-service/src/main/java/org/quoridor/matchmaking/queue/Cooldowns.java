package org.quoridor.matchmaking.queue;

import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.quoridor.common.api.ErrorCode;
import org.quoridor.common.db.ServerClock;
import org.quoridor.common.db.Sql;

/** Keeps players who leave their games unplayed out of the queue, for longer each time. */
@Singleton
class Cooldowns {
  private static final Duration REMEMBERED = Duration.ofDays(1);

  /** By the number of desertions in a day. Anyone's connection can fail once. */
  private static final List<Integer> MINUTES = List.of(0, 1, 5, 15, 30, 60);

  private final Sql sql;
  private final ServerClock clock;

  Cooldowns(Sql sql, ServerClock clock) {
    this.sql = sql;
    this.clock = clock;
  }

  /** Counts a desertion, once, and returns whether the player must now wait. */
  boolean record(UUID player, UUID game, Instant at) {
    sql.run("insert into desertions values (?, ?, ?) on conflict do nothing", player, game, at);
    return remaining(player).isPresent();
  }

  void check(UUID player) {
    Optional<Duration> wait = remaining(player);
    if (wait.isPresent()) {
      throw ErrorCode.QUEUE_COOLDOWN
          .because(
              "You aborted, abandoned or did not show for several games today: wait %d s."
                  .formatted(wait.get().plusMillis(999).toSeconds()))
          .retryAfter(wait.get());
    }
  }

  private Optional<Duration> remaining(UUID player) {
    Instant now = clock.now();
    List<Instant> recent =
        sql.list(
            "select at from desertions where player_id = ? and at > ? order by at desc limit ?",
            row -> Sql.instant(row, "at"),
            player,
            now.minus(REMEMBERED),
            MINUTES.size());
    return recent.stream()
        .findFirst()
        .map(last -> last.plus(Duration.ofMinutes(MINUTES.get(recent.size() - 1))))
        .filter(now::isBefore)
        .map(until -> Duration.between(now, until));
  }
}
