package org.quoridor.game.clock;

import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.quoridor.game.domain.PlayTime;
import org.quoridor.platform.db.DedicatedConnection;
import org.quoridor.platform.db.NamedStatement;
import org.quoridor.platform.db.Repository;
import org.quoridor.platform.db.Retention;
import org.quoridor.platform.replicas.ReplicaChannel;

/** Each replica's latest report of its pending moves. */
@Singleton
class PendingMoveRepository extends Repository {
  /**
   * A replica that has not reported for this long is presumed dead, and its moves lost. So is one
   * whose last report lies this far in the future, because the clock was set back.
   */
  private static final Duration REPORT_TTL = Duration.ofSeconds(5);

  private static final String OF_OTHERS =
      "replica_id <> :replica and reported_at > :from and reported_at < :to";

  private final UUID replica;
  private final DedicatedConnection connection =
      new DedicatedConnection("set application_name = 'pending-moves'");

  PendingMoveRepository(ReplicaChannel replicas) {
    replica = replicas.id();
  }

  /** The other replicas have decided all of the game's moves that arrived before this play time. */
  record Decided(UUID game, long untilMillis) {}

  /**
   * Stores the arrival of each game's oldest pending move, and returns whether another replica is
   * alive.
   */
  boolean report(PlayTime asOf, Map<UUID, PlayTime> oldest) {
    return withOthers(
            connection.statement(
                """
                with own as (
                  insert into pending_moves values (:replica, :now, :asOf, :ids, :arrivals) on conflict (replica_id) do update set
                    reported_at = excluded.reported_at, play_time = excluded.play_time, games = excluded.games, arrivals = excluded.arrivals)
                select from pending_moves where
                """
                    + OF_OTHERS))
        .bind("asOf", asOf.instant().toEpochMilli())
        .bindIds(oldest.keySet())
        .bind(
            "arrivals",
            oldest.values().stream().mapToLong(time -> time.instant().toEpochMilli()).toArray())
        .exists();
  }

  List<Decided> decidedElsewhere(Collection<UUID> games) {
    return withOthers(
            sql.statement(
                """
                select wanted.id as game, min(least(play_time, arrivals[array_position(games, wanted.id)])) as until_millis
                from %s, pending_moves where %s group by wanted.id
                """
                    .formatted(WANTED_IDS, OF_OTHERS)))
        .bindIds(games)
        .list(Decided.class);
  }

  private NamedStatement withOthers(NamedStatement statement) {
    Instant now = clock.now();
    return statement.bindAll(
        Map.of(
            "replica",
            replica,
            "now",
            now,
            "from",
            now.minus(REPORT_TTL),
            "to",
            now.plus(REPORT_TTL)));
  }

  void on(@Observes Retention retention) {
    retention.addRule("pending_moves", "reported_at < :old", Duration.ofHours(1));
  }
}
