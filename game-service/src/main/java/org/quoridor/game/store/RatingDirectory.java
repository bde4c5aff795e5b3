package org.quoridor.game.store;

import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.EventBatch;
import org.quoridor.game.GameConfig;
import org.quoridor.game.domain.Seat;
import org.quoridor.game.domain.SeatRating;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.db.Sql;

/** This service's copy of the players' ratings, from which a seat takes its rating at the start. */
@Singleton
public class RatingDirectory {
  private final Sql sql;
  private final ServerClock clock;
  private final GameConfig config;

  RatingDirectory(Sql sql, ServerClock clock, GameConfig config) {
    this.sql = sql;
    this.clock = clock;
    this.config = config;
  }

  /** Runs first, so that the batch's new games get these ratings. */
  void on(@Observes @Priority(1) EventBatch batch) {
    List<Event.RatingChanged> changes = batch.of(Event.RatingChanged.class);
    if (changes.isEmpty()) {
      return;
    }
    sql.run(
        """
        insert into known_ratings as known
        select distinct on (id) *
        from unnest((select ?::uuid[]), ?::int[], ?::timestamptz[], ?::int8[])
          as sent (id, rating, provisional_from, version)
        order by id, version desc, provisional_from
        on conflict (player_id) do update set rating = excluded.rating,
          provisional_from = excluded.provisional_from, version = excluded.version
        where known.version < excluded.version or (known.version = excluded.version and known.provisional_from is null)
        """,
        Sql.columns(
            changes,
            List.of(
                Event.RatingChanged::playerId,
                event -> Math.round(event.rating()),
                Event.RatingChanged::provisionalFrom,
                Event.RatingChanged::version)));
  }

  /**
   * The seats, with the present rating of each registered player, unless it has yet to arrive after
   * an upgrade.
   */
  public List<Seat> rate(List<Seat> seats) {
    Map<UUID, SeatRating> ratings = new HashMap<>();
    sql.list(
            """
            select id, coalesce(rating, ?) as rating, coalesce(provisional_from <= ?, true) as provisional
            from %s join known_players using (id) left join known_ratings on player_id = id
            where not guest and (player_id is null or rating is not null)
            """
                .formatted(Sql.WANTED_IDS),
            row ->
                Map.entry(
                    Sql.id(row, "id"),
                    new SeatRating(row.getInt("rating"), row.getBoolean("provisional"), null)),
            config.initialRating(),
            clock.now(),
            seats.stream().map(Seat::player).toArray(UUID[]::new))
        .forEach(found -> ratings.put(found.getKey(), found.getValue()));
    return seats.stream().map(seat -> seat.with(ratings.get(seat.player()))).toList();
  }
}
