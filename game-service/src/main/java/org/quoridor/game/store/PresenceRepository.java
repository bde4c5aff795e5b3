package org.quoridor.game.store;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.quarkus.runtime.StartupEvent;
import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.quoridor.game.clock.PlayClock;
import org.quoridor.game.domain.GameEvent;
import org.quoridor.game.domain.PlayTime;
import org.quoridor.game.domain.PresenceSnapshot;
import org.quoridor.platform.db.Repository;
import org.quoridor.platform.jobs.BackgroundJobs;

/**
 * Stores who is connected, for all replicas to read. A replica's connections count only while it
 * renews its lease, so those of a dead replica expire.
 */
@Singleton
public class PresenceRepository extends Repository {
  private static final Duration RENEWAL = Duration.ofSeconds(1);
  private static final Duration LEASE = Duration.ofSeconds(5);

  private static final String READ =
      """
      select wanted.id as game, visits.* from %s, lateral (
        select player_id as player, bool_or(left_at is null and (replica_id = :replica or seen_at > :cutoff)) as here,
          max(coalesce(left_at, seen_at)) as left_at
        from presence join replicas on replicas.id = replica_id
        where game_id = wanted.id group by player_id) visits
      """
          .formatted(WANTED_IDS);

  private final UUID replica = UUID.randomUUID();
  private final Cache<UUID, PresenceSnapshot> recent =
      Caffeine.newBuilder()
          .executor(Runnable::run)
          .maximumSize(50_000)
          .expireAfterWrite(Duration.ofSeconds(2))
          .build();
  private volatile boolean onlyReplica;
  private final PlayClock playClock;
  private final jakarta.enterprise.event.Event<PresenceChanged> observers;

  PresenceRepository(
      PlayClock playClock, jakarta.enterprise.event.Event<PresenceChanged> observers) {
    this.observers = observers;
    this.playClock = playClock;
  }

  /** A player at a game. */
  public record PlayerInGame(UUID game, UUID player) {}

  /** Fired when players have connected to games or left them. Observers must return at once. */
  public record PresenceChanged(List<PlayerInGame> visits) {}

  private record Row(UUID game, UUID player, boolean here, Instant leftAt) {}

  void start(@Observes StartupEvent event, BackgroundJobs jobs) {
    renew();
    jobs.repeat("presence-lease", RENEWAL, this::renew);
  }

  /**
   * Records for each visit whether the player now has any connection to the game through this
   * replica.
   */
  public void set(List<PlayerInGame> visits, Predicate<PlayerInGame> connected) {
    Instant now = playClock.estimate().instant();
    sql.statement(
            """
            insert into presence select game, player, :replica, case when not here then left_at end
            from json_to_recordset(:rows::json) as visit (game uuid, player uuid, here bool, left_at timestamptz)
            on conflict (game_id, player_id, replica_id) do update set left_at = excluded.left_at
            """)
        .bind("replica", replica)
        .bindRows(
            visits.stream()
                .map(it -> new Row(it.game(), it.player(), connected.test(it), now))
                .toList())
        .run();
    visits.forEach(visit -> recent.invalidate(visit.game()));
    observers.fire(new PresenceChanged(visits));
  }

  UUID replica() {
    return replica;
  }

  /** A replica is alive if its {@code seen_at} is after this. */
  Instant leaseCutoff() {
    return playClock.estimate().instant().minus(LEASE);
  }

  /** Whether this is the only replica: any other's lease expired long enough ago to be ignored. */
  public boolean onlyReplica() {
    return onlyReplica;
  }

  /** Caches empty presence for a new game, which saves its first view a query. */
  void on(@Observes GameCommitted committed) {
    if (committed.events().contains(GameEvent.CREATED)) {
      recent.asMap().putIfAbsent(committed.game().id(), PresenceSnapshot.NOBODY);
    }
  }

  /** Cached presence, up to two seconds old: use it for display, not for decisions. */
  public PresenceSnapshot recent(UUID game) {
    // Not Cache.get, whose lock would make the game writer wait for this query.
    return Optional.ofNullable(recent.getIfPresent(game)).orElseGet(() -> current(game));
  }

  public PresenceSnapshot current(UUID game) {
    return Objects.requireNonNull(current(List.of(game)).get(game));
  }

  public Map<UUID, PresenceSnapshot> current(Collection<UUID> games) {
    Map<UUID, PresenceSnapshot> found = read(games);
    recent.putAll(found);
    return found;
  }

  private Map<UUID, PresenceSnapshot> read(Collection<UUID> games) {
    if (games.isEmpty()) {
      return Map.of();
    }
    Map<UUID, List<Row>> rows =
        sql
            .statement(READ)
            .bindIds(games)
            .bind("replica", replica)
            .bind("cutoff", leaseCutoff())
            .list(Row.class)
            .stream()
            .collect(Collectors.groupingBy(Row::game));
    return games.stream()
        .collect(
            Collectors.toMap(
                game -> game,
                game ->
                    Optional.ofNullable(rows.get(game))
                        .map(PresenceRepository::snapshot)
                        .orElse(PresenceSnapshot.NOBODY)));
  }

  private static PresenceSnapshot snapshot(List<Row> rows) {
    Set<UUID> present = new HashSet<>();
    Map<UUID, PlayTime> leftAt = new HashMap<>();
    for (Row row : rows) {
      if (row.here()) {
        present.add(row.player());
      } else {
        leftAt.put(row.player(), new PlayTime(row.leftAt()));
      }
    }
    return new PresenceSnapshot(present, leftAt);
  }

  private void renew() {
    Instant now = playClock.estimate().instant();
    onlyReplica =
        !sql.statement(
                """
                with own as (insert into replicas values (:replica, :now) on conflict (id) do update set seen_at = excluded.seen_at)
                select from replicas where id <> :replica and seen_at > :cutoff
                """)
            .bindAll(
                Map.of("replica", replica, "now", now, "cutoff", now.minus(LEASE.multipliedBy(2))))
            .exists();
  }

  @Scheduled(identity = "old-presence", every = "5m", concurrentExecution = SKIP)
  void deleteOld() {
    sql.statement(
            """
            delete from presence where (select ended_at from games where id = game_id) < :endedBy;
            delete from replicas where seen_at < :seenBy and id not in (select replica_id from presence)
            """)
        .bind("endedBy", clock.now().minus(Duration.ofMinutes(10)))
        .bind("seenBy", playClock.estimate().instant().minus(Duration.ofDays(2)))
        .run();
  }
}
