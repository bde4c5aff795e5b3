package org.quoridor.matchmaking.queue;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.quoridor.matchmaking.MatchmakingError;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.db.Sql;

/** Keeps players who leave their games unplayed out of the queue, for longer each time. */
@Singleton
class CooldownService implements PanacheRepositoryBase<DesertionEntity, DesertionEntity.Key> {
  private static final Duration REMEMBERED = Duration.ofDays(1);

  /** The cooldown by number of desertions in a day. The first is free: any connection can fail. */
  private static final List<Integer> MINUTES = List.of(0, 1, 5, 15, 30, 60);

  private final Sql sql;
  private final ServerClock clock;

  CooldownService(Sql sql, ServerClock clock) {
    this.sql = sql;
    this.clock = clock;
  }

  /** Records a desertion, idempotently, and returns whether the player is now in a cooldown. */
  boolean record(UUID player, UUID game, Instant at) {
    DesertionEntity desertion = new DesertionEntity();
    desertion.playerId = player;
    desertion.gameId = game;
    desertion.at = at;
    getEntityManager().merge(desertion);
    flush();
    return remaining(player).isPresent();
  }

  void check(UUID player) {
    Optional<Duration> wait = remaining(player);
    if (wait.isPresent()) {
      throw MatchmakingError.QUEUE_COOLDOWN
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
            "select at from desertions where player_id = ? and at > ? order by at desc limit "
                + MINUTES.size(),
            row -> Sql.instant(row, "at"),
            player,
            now.minus(REMEMBERED));
    return recent.stream()
        .findFirst()
        .map(last -> last.plus(Duration.ofMinutes(MINUTES.get(recent.size() - 1))))
        .filter(now::isBefore)
        .map(until -> Duration.between(now, until));
  }

  @Scheduled(identity = "old-desertions", every = "1m", concurrentExecution = SKIP)
  @Transactional
  void deleteOld() {
    delete("at < ?1", clock.now().minus(REMEMBERED));
  }
}
