package org.quoridor.matchmaking.queue;

import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.quoridor.contracts.ClockSpec;
import org.quoridor.contracts.SetupKey;
import org.quoridor.matchmaking.match.InitialRatingConfig;
import org.quoridor.matchmaking.pairing.Seeker;
import org.quoridor.matchmaking.pairing.Traffic;
import org.quoridor.platform.db.Sql;

/** Reads tickets for pairing, with their owners' ratings, last opponents and blocks. */
@Singleton
class SeekerRepository {
  private final Sql sql;
  private final InitialRatingConfig config;

  SeekerRepository(Sql sql, InitialRatingConfig config) {
    this.sql = sql;
    this.config = config;
  }

  /** One query, because every arrival asks. */
  Applicant applicant(UUID player) {
    return sql.first(
            """
            select number, status,
              case when not released and status = 'MATCHED' then game_id end as game_id,
              exclusive_game, round(coalesce(rating, ?))::int as rating,
              exists (select from desertions where player_id = applicant.id) as deserted,
              exists (select from queue_state where paused) as queue_paused
            from (select ?::uuid as id) applicant left join opponents on player_id = applicant.id
            left join lateral (
              select number, status, game_id, released from tickets
              where player_id = applicant.id order by number desc limit 1) last on true
            """,
            row ->
                new Applicant(
                    row.getLong("number"),
                    Optional.ofNullable(row.getString("status"))
                        .filter(status -> TicketStatus.valueOf(status).open())
                        .isPresent(),
                    row.getObject("game_id", UUID.class),
                    row.getObject("exclusive_game", UUID.class),
                    row.getInt("rating"),
                    row.getBoolean("deserted"),
                    row.getBoolean("queue_paused")),
            config.initialRating(),
            player)
        .orElseThrow();
  }

  /**
   * How many search in a casual pool and its rated twin, and when the first of their tickets
   * expires.
   */
  record Demand(Pool casual, long tickets, Instant firstExpiry) {}

  List<Demand> demand() {
    return sql.list(
        """
        select mode, size, players, false as rated, initial_seconds, increment_seconds,
          count(*) as tickets, min(expires_at) as first_expiry
        from tickets where status = 'SEARCHING' group by 1, 2, 3, 5, 6
        """,
        row -> new Demand(pool(row), row.getLong("tickets"), Sql.instant(row, "first_expiry")));
  }

  /** The searching tickets whose owners are present, in a casual pool and its rated twin. */
  Map<Pool, List<Seeker>> byPool(Pool casual, Instant now) {
    return sql
        .list(
            """
            select id, player_id, mode, size, players, rated, initial_seconds, increment_seconds, max_rating_gap,
              also_casual, created_at, last_opponent, last_aborted,
              coalesce(rating, ?) as rating, coalesce(deviation, ?) as deviation,
              array(select jsonb_array_elements_text(settings -> 'blocked')::uuid) as blocked
            from tickets left join opponents using (player_id) left join preferences using (player_id)
            where status = 'SEARCHING' and heard_at >= ?
              and (mode, size, players, initial_seconds, increment_seconds) = (?, ?, ?, ?, ?)
            """,
            row -> Map.entry(pool(row), seeker(row, now)),
            config.initialRating(),
            config.initialDeviation(),
            now.minus(TicketState.PRESENT_FOR),
            casual.setup().mode(),
            casual.setup().size(),
            casual.setup().players(),
            casual.clock().initialSeconds(),
            casual.clock().incrementSeconds())
        .stream()
        .collect(
            Collectors.groupingBy(
                Map.Entry::getKey, Collectors.mapping(Map.Entry::getValue, Collectors.toList())));
  }

  /** Counts players rather than tickets, so that nobody can make a pool look busy alone. */
  Map<Pool, Traffic> traffic(Instant now) {
    Instant since = now.minus(Traffic.WINDOW);
    return sql
        .list(
            """
            with latest as (select * from tickets where settled_at > ? order by settled_at desc limit ?)
            select mode, size, players, rated, initial_seconds, increment_seconds, count(distinct player_id) as seen,
              (select min(settled_at) from latest having count(*) = ?) as oldest
            from latest group by 1, 2, 3, 4, 5, 6
            """,
            row ->
                Map.entry(
                    pool(row),
                    Traffic.of(
                        row.getLong("seen"),
                        Duration.between(Sql.optionalInstant(row, "oldest").orElse(since), now))),
            since,
            Traffic.SAMPLE,
            Traffic.SAMPLE)
        .stream()
        .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
  }

  static Pool pool(ResultSet row) throws SQLException {
    return new Pool(
        new SetupKey(row.getString("mode"), row.getInt("size"), row.getInt("players")),
        row.getBoolean("rated"),
        new ClockSpec(row.getInt("initial_seconds"), row.getInt("increment_seconds")));
  }

  private static Seeker seeker(ResultSet row, Instant now) throws SQLException {
    return new Seeker(
        Sql.id(row, "id"),
        Sql.id(row, "player_id"),
        (int) Math.round(row.getDouble("rating")),
        (int) Math.round(row.getDouble("deviation")),
        Duration.between(Sql.instant(row, "created_at"), now),
        row.getObject("max_rating_gap", Integer.class),
        row.getObject("last_opponent", UUID.class),
        row.getBoolean("last_aborted"),
        Set.of((UUID[]) row.getArray("blocked").getArray()),
        row.getBoolean("also_casual"));
  }
}
