package org.quoridor.matchmaking.queue;

import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Event.GameEnded;
import org.quoridor.contracts.Event.RatingChanged;
import org.quoridor.contracts.SetupKey;
import org.quoridor.matchmaking.pairing.Seeker;
import org.quoridor.matchmaking.pairing.Traffic;
import org.quoridor.platform.auth.PlayerDirectory;
import org.quoridor.platform.db.Sql;

/** Stores each player's rating and last opponent, and joins them with tickets for pairing. */
@Singleton
class SeekerRepository {
  private final Sql sql;
  private final InitialRatingConfig config;

  SeekerRepository(Sql sql, InitialRatingConfig config) {
    this.sql = sql;
    this.config = config;
  }

  void on(@Observes RatingChanged event) {
    sql.run(
        """
        insert into opponents as known (player_id, rating, deviation, rating_version)
        values (?, ?, ?, ?)
        on conflict (player_id) do update set rating = excluded.rating,
          deviation = excluded.deviation, rating_version = excluded.rating_version
        where known.rating_version < excluded.rating_version
        """,
        event.playerId(),
        event.rating(),
        event.deviation(),
        event.version());
  }

  void on(@Observes GameEnded game) {
    List<UUID> pair = game.players().stream().sorted().toList();
    for (int i = 0; pair.size() == 2 && i < 2; i++) {
      sql.run(
          """
          insert into opponents as known (player_id, last_opponent, last_game_at) values (?, ?, ?)
          on conflict (player_id) do update
          set last_opponent = excluded.last_opponent, last_game_at = excluded.last_game_at
          where known.last_game_at <= excluded.last_game_at
          """,
          pair.get(i),
          pair.get(1 - i),
          game.endedAt());
    }
  }

  void on(@Observes Event.GuestAbandoned guest, PlayerDirectory players) {
    players.deleteGuest(guest.playerId());
    sql.run("delete from opponents where player_id = ?", guest.playerId());
  }

  /** The unexpired searching tickets, by pool. */
  Map<Pool, List<Seeker>> byPool(Instant now) {
    return sql
        .list(
            """
            select id, player_id, mode, size, players, rated, max_rating_gap, created_at,
              last_opponent, coalesce(rating, ?) as rating, coalesce(deviation, ?) as deviation
            from tickets left join opponents using (player_id)
            where status = 'SEARCHING' and expires_at > ?
            """,
            row -> Map.entry(pool(row), seeker(row, now)),
            config.initialRating(),
            config.initialDeviation(),
            now)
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
            select mode, size, players, rated, count(distinct player_id) as seen,
              (select min(settled_at) from latest having count(*) = ?) as oldest
            from latest group by 1, 2, 3, 4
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
        row.getBoolean("rated"));
  }

  private static Seeker seeker(ResultSet row, Instant now) throws SQLException {
    return new Seeker(
        Sql.id(row, "id"),
        Sql.id(row, "player_id"),
        (int) Math.round(row.getDouble("rating")),
        (int) Math.round(row.getDouble("deviation")),
        Duration.between(Sql.instant(row, "created_at"), now),
        row.getObject("max_rating_gap", Integer.class),
        row.getObject("last_opponent", UUID.class));
  }
}
