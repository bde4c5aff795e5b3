package org.quoridor.matchmaking.tournament.store;

import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.quoridor.contracts.Event;
import org.quoridor.platform.db.Repository;

/**
 * Stores which players have had a stream open since they last joined a tournament. Any other is
 * never taken to have left.
 */
@Singleton
public class StreamUserRepository extends Repository {
  void on(@Observes Event.PlayersPresent event) {
    sql.statement(
            """
            insert into stream_users
            select id from %s
            where not exists (select from stream_users where player_id = wanted.id) and exists (
              select from tournaments join tournament_entries on tournament_id = tournaments.id
              where not over and player_id = wanted.id)
            order by id on conflict do nothing
            """
                .formatted(WANTED_IDS))
        .bindIds(event.players())
        .run();
  }

  void on(@Observes Event.GuestAbandoned guest) {
    forget(guest.playerId());
  }

  public void forget(UUID player) {
    sql.statement("delete from stream_users where player_id = :player")
        .bind("player", player)
        .run();
  }

  public Set<UUID> among(List<UUID> players) {
    return players.isEmpty()
        ? Set.of()
        : Set.copyOf(
            sql.statement("select id from " + WANTED_IDS + " join stream_users on player_id = id")
                .bindIds(players)
                .list(UUID.class));
  }
}
