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
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.db.Sql;
import org.quoridor.platform.jobs.BackgroundJobs;

/**
 * Stores who is connected, for all replicas to read. A replica's connections count only while it
 * renews its lease, so those of a dead replica expire.
 */
@Singleton
public class PresenceRepository {
  private static final Duration RENEWAL = Duration.ofSeconds(1);
  private static final Duration LEASE = Duration.ofSeconds(5);

  private static final String READ =
      """
      select wanted.id as game_id, visits.* from %s, lateral (
        select player_id, bool_or(left_at is null and (replica_id = ? or seen_at > ?)) as here,
          max(coalesce(left_at, seen_at)) as left_at
        from presence join replicas on replicas.id = replica_id
        where game_id = wanted.id group by player_id) visits
      """
          .formatted(Sql.WANTED_IDS);

  private final UUID replica = UUID.randomUUID();
  private final Cache<UUID, PresenceSnapshot> recent =
      Caffeine.newBuilder()
          .executor(Runnable::run)
          .maximumSize(50_000)
          .expireAfterWrite(Duration.ofSeconds(2))
          .build();
  private volatile boolean onlyReplica;
  private final Sql sql;
  private final ServerClock clock;
  private final PlayClock playClock;
  private final jakarta.enterprise.event.Event<PresenceChanged> observers;

  PresenceRepository(
      Sql sql,
      ServerClock clock,
      PlayClock playClock,
      jakarta.enterprise.event.Event<PresenceChanged> observers) {
    this.observers = observers;
    this.sql = sql;
    this.clock = clock;
    this.playClock = playClock;
  }

  /** A player at a game. */
  public record PlayerInGame(UUID game, UUID player) {}

  /** Fired when players have connected to games or left them. Observers must return at once. */
  public record PresenceChanged(List<PlayerInGame> visits) {}

  private record Row(PlayerInGame visit, boolean here, PlayTime leftAt) {}

  void start(@Observes StartupEvent event, BackgroundJobs jobs) {
    renew();
    jobs.loop(RENEWAL, "presence-lease", this::renew);
  }

  /**
   * Records for each visit whether the player now has any connection to the game through this
   * replica.
   */
  public void set(List<PlayerInGame> visits, Predicate<PlayerInGame> connected) {
    sql.run(
        """
        insert into presence select game, player, ?, case when not here then ?::timestamptz end
        from unnest(?, ?, ?) as visit (game, player, here)
        on conflict (game_id, player_id, replica_id) do update set left_at = excluded.left_at
        """,
        replica,
        playClock.estimate().instant(),
        visits.stream().map(PlayerInGame::game).toArray(UUID[]::new),
        visits.stream().map(PlayerInGame::player).toArray(UUID[]::new),
        visits.stream().map(connected::test).toArray(Boolean[]::new));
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
            .list(
                READ,
                row ->
                    new Row(
                        new PlayerInGame(Sql.id(row, "game_id"), Sql.id(row, "player_id")),
                        row.getBoolean("here"),
                        new PlayTime(Sql.instant(row, "left_at"))),
                games.toArray(UUID[]::new),
                replica,
                leaseCutoff())
            .stream()
            .collect(Collectors.groupingBy(row -> row.visit().game()));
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
        present.add(row.visit().player());
      } else {
        leftAt.put(row.visit().player(), row.leftAt());
      }
    }
    return new PresenceSnapshot(present, leftAt);
  }

  private void renew() {
    sql.run(
        "insert into replicas values (?, ?) on conflict (id) do update set seen_at ="
            + " excluded.seen_at",
        replica,
        playClock.estimate().instant());
    onlyReplica =
        !sql.exists(
            "select from replicas where id <> ? and seen_at > ?",
            replica,
            playClock.estimate().instant().minus(LEASE.multipliedBy(2)));
  }

  @Scheduled(identity = "old-presence", every = "5m", concurrentExecution = SKIP)
  void deleteOld() {
    sql.run(
        "delete from presence where (select ended_at from games where id = game_id) < ?",
        clock.now().minus(Duration.ofMinutes(10)));

    sql.run(
        "delete from replicas where seen_at < ? and id not in (select replica_id from presence)",
        playClock.estimate().instant().minus(Duration.ofDays(2)));
  }
}
