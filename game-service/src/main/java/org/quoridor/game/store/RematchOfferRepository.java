package org.quoridor.game.store;

import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import org.quoridor.platform.db.Repository;

/** Finds the games in which a rematch is on offer. */
@Singleton
public class RematchOfferRepository extends Repository {

  /** One player's open offer. */
  public record Offer(UUID game, UUID player, Instant madeAt) {}

  public List<UUID> gamesOf(Collection<UUID> players) {
    return sql.statement(
            "select id from games where rematch_offered_at is not null and player_ids && (select"
                + " :ids::uuid[]) order by id")
        .bindIds(players)
        .list(UUID.class);
  }

  public List<UUID> gamesOfferedBy(Instant time) {
    return sql.statement(
            "select id from games where rematch_offered_at <= :time order by rematch_offered_at"
                + " limit 1000")
        .bind("time", time)
        .list(UUID.class);
  }

  /** The offers to play a timed game again that were made by this time. */
  public List<Offer> liveOffersBy(Instant time) {
    return sql.statement(
            """
            select id as game, player_ids[seat + 1] as player, rematch_offered_at as made_at
            from games, unnest(rematch_offers) seat where rematch_offered_at <= :time and initial_seconds is not null
            """)
        .bind("time", time)
        .list(Offer.class);
  }
}
