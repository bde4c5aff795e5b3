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
import org.quoridor.contracts.RatingCategory;
import org.quoridor.game.GameConfig;
import org.quoridor.game.domain.Seat;
import org.quoridor.game.domain.SeatRating;
import org.quoridor.platform.db.Repository;

/** This service's copy of the players' ratings, from which a seat takes its rating at the start. */
@Singleton
public class KnownRatingRepository extends Repository {
  private final GameConfig config;

  KnownRatingRepository(GameConfig config) {
    this.config = config;
  }

  private record Row(UUID id, int rating, boolean provisional) {}

  /** Runs first, so that the batch's new games get these ratings. */
  void on(@Observes @Priority(1) EventBatch batch) {
    List<Event.RatingChanged> changes = batch.of(Event.RatingChanged.class);
    if (changes.isEmpty()) {
      return;
    }
    sql.statement(
            """
            insert into known_ratings as known
            select distinct on (player_id, category) player_id, floor(rating + 0.5), provisional_from, version, category
            from json_to_recordset(:rows::json) as sent (player_id uuid, rating float8, provisional_from timestamptz, version int8, category text)
            order by player_id, category, version desc, provisional_from
            on conflict (player_id, category) do update set rating = excluded.rating,
              provisional_from = excluded.provisional_from, version = excluded.version
            where known.version < excluded.version or (known.version = excluded.version and known.provisional_from is null)
            """)
        .bindRows(changes)
        .run();
  }

  /**
   * The seats, with the present rating of each registered player, unless it has yet to arrive after
   * an upgrade.
   */
  public List<Seat> rate(List<Seat> seats, RatingCategory category) {
    Map<UUID, SeatRating> ratings = new HashMap<>();
    sql.statement(
            """
            select id, coalesce(rating, :initial) as rating, coalesce(provisional_from <= :now, true) as provisional
            from %s join known_players using (id) left join known_ratings on player_id = id and category = :category
            where not guest and (player_id is null or rating is not null)
            """
                .formatted(WANTED_IDS))
        .bind("initial", config.initialRating())
        .bind("now", clock.now())
        .bind("category", category)
        .bindIds(seats.stream().map(Seat::player).toList())
        .list(Row.class)
        .forEach(
            row -> ratings.put(row.id(), new SeatRating(row.rating(), row.provisional(), null)));
    return seats.stream().map(seat -> seat.with(ratings.get(seat.player()))).toList();
  }

  /** Stores past changes in their games. It is one statement, because there may be millions. */
  public void fillIn(List<Event.GameRated> games) {
    sql.statement(
            """
            update games set version = version + 1, (ratings, rating_changes) = (
              select array_agg(before order by seat), array_agg(after - before order by seat)
              from json_to_recordset(changes) as change (player_id uuid, before int, after int),
                array_position(player_ids, player_id) as seat)
            from json_to_recordset(:rows::json) as rated (game_id uuid, changes json)
            where id = game_id and rating_changes[1] is null
            """)
        .bindRows(games)
        .run();
  }
}
