package org.quoridor.game.presence;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.quarkus.runtime.StartupEvent;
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
import org.quoridor.common.db.Loops;
import org.quoridor.common.db.ServerClock;
import org.quoridor.common.db.Sql;
import org.quoridor.game.clock.PlayClock;
import org.quoridor.game.store.GameStore;

/**
 * Stores who is connected, for all replicas to see. A replica's connections hold only while it
 * keeps its lease, so one that dies leaves nobody present for ever.
 */
@Singleton
public class Presence {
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
  private final Cache<UUID, Attendance> recent =
      Caffeine.newBuilder()
          .executor(Runnable::run)
          .maximumSize(50_000)
          .expireAfterWrite(Duration.ofSeconds(2))
          .build();
  private volatile boolean alone;
  private final Sql sql;
  private final PlayClock playClock;

  Presence(Sql sql, PlayClock playClock) {
    this.sql = sql;
    this.playClock = playClock;
  }

  /** A player at a game. */
  public record Visit(UUID game, UUID player) {}

  private record Row(Visit visit, boolean here, Instant leftAt) {}

  void start(@Observes StartupEvent event, Loops loops, ServerClock clock) {
    renew();
    loops.every(RENEWAL, "presence-lease", this::renew);
    loops.every(Duration.ofMinutes(5), "old-presence", () -> forget(clock.now()));
  }

  /**
   * Records for each visit whether the player now has any connection to the game through this
   * replica.
   */
  public void set(List<Visit> visits, Predicate<Visit> connected) {
    sql.run(
        """
        insert into presence select game, player, ?, case when not here then ?::timestamptz end
        from unnest(?, ?, ?) as visit (game, player, here)
        on conflict (game_id, player_id, replica_id) do update set left_at = excluded.left_at
        """,
        replica,
        playClock.shown(),
        visits.stream().map(Visit::game).toArray(UUID[]::new),
        visits.stream().map(Visit::player).toArray(UUID[]::new),
        visits.stream().map(connected::test).toArray(Boolean[]::new));
    visits.forEach(visit -> recent.invalidate(visit.game()));
  }

  /** Whether no other replica has been seen for so long that its connections have all lapsed. */
  public boolean alone() {
    return alone;
  }

  /** Spares the first view of a new game a query, as nobody has connected to it yet. */
  void on(@Observes GameStore.GameCommitted committed) {
    if (committed.game().version() == 1) {
      recent.asMap().putIfAbsent(committed.game().id(), Attendance.NOBODY);
    }
  }

  /** Up to two seconds old, which is good enough to show but not to judge by. */
  public Attendance recent(UUID game) {
    return Objects.requireNonNull(recent.get(game, id -> read(List.of(id)).get(id)));
  }

  public Attendance current(UUID game) {
    return Objects.requireNonNull(current(List.of(game)).get(game));
  }

  public Map<UUID, Attendance> current(Collection<UUID> games) {
    Map<UUID, Attendance> found = read(games);
    recent.putAll(found);
    return found;
  }

  private Map<UUID, Attendance> read(Collection<UUID> games) {
    if (games.isEmpty()) {
      return Map.of();
    }
    Map<UUID, List<Row>> rows =
        sql
            .list(
                READ,
                row ->
                    new Row(
                        new Visit(Sql.id(row, "game_id"), Sql.id(row, "player_id")),
                        row.getBoolean("here"),
                        Sql.instant(row, "left_at")),
                games.toArray(UUID[]::new),
                replica,
                playClock.shown().minus(LEASE))
            .stream()
            .collect(Collectors.groupingBy(row -> row.visit().game()));
    return games.stream()
        .collect(
            Collectors.toMap(
                game -> game,
                game ->
                    Optional.ofNullable(rows.get(game))
                        .map(Presence::attendance)
                        .orElse(Attendance.NOBODY)));
  }

  private static Attendance attendance(List<Row> rows) {
    Set<UUID> present = new HashSet<>();
    Map<UUID, Instant> leftAt = new HashMap<>();
    for (Row row : rows) {
      if (row.here()) {
        present.add(row.visit().player());
      } else {
        leftAt.put(row.visit().player(), row.leftAt());
      }
    }
    return new Attendance(present, leftAt);
  }

  private void renew() {
    sql.run(
        "insert into replicas values (?, ?) on conflict (id) do update set seen_at ="
            + " excluded.seen_at",
        replica,
        playClock.shown());
    alone =
        !sql.exists(
            "select from replicas where id <> ? and seen_at > ?",
            replica,
            playClock.shown().minus(LEASE.multipliedBy(2)));
  }

  private void forget(Instant now) {
    sql.run(
        "delete from presence where (select ended_at from games where id = game_id) < ?",
        now.minus(Duration.ofMinutes(10)));
    sql.run(
        "delete from replicas where seen_at < ? and id not in (select replica_id from presence)",
        playClock.shown().minus(Duration.ofDays(1)));
  }
}
