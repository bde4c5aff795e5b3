package org.quoridor.matchmaking.match;

import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.UUID;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.EventBatch;
import org.quoridor.contracts.RatingCategory;
import org.quoridor.platform.db.Repository;

/** This service's copy of the players' ratings. */
@Singleton
public class KnownRatingRepository extends Repository {
  private final InitialRatingConfig config;

  KnownRatingRepository(InitialRatingConfig config) {
    this.config = config;
  }

  public int of(UUID player, RatingCategory category) {
    return sql.statement(
            "select round(rating)::int from known_ratings where player_id = :player and category ="
                + " :category")
        .bind("player", player)
        .bind("category", category)
        .first(Integer.class)
        .orElseGet(config::initialRating);
  }

  /** Runs first, so that every batch locks these rows before any others. */
  void on(@Observes @Priority(0) EventBatch batch) {
    List<Event.RatingChanged> changes = batch.of(Event.RatingChanged.class);
    if (changes.isEmpty()) {
      return;
    }
    sql.statement(
            """
            insert into known_ratings as known
            select distinct on (player_id, category) * from json_to_recordset(:rows::json) as sent
              (player_id uuid, category text, rating float8, deviation float8, version int8)
            order by player_id, category, version desc
            on conflict (player_id, category) do update
            set rating = excluded.rating, deviation = excluded.deviation, version = excluded.version
            where known.version < excluded.version
            """)
        .bindRows(changes)
        .run();
  }
}
