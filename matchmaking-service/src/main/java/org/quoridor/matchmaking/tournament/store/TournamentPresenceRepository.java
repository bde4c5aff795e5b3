package org.quoridor.matchmaking.tournament.store;

import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.quoridor.contracts.Event;
import org.quoridor.platform.db.Repository;

/** Knows which tournament players have left. One who uses no stream is taken to be present. */
@Singleton
public class TournamentPresenceRepository extends Repository {
  /** An open stream is reported every 4 s. */
  private static final Duration PRESENT_FOR = Duration.ofSeconds(12);

  void on(@Observes Event.PlayersPresent event) {
    sql.statement(
            """
            insert into tournament_presence as stored select id, :at from (
              select id from %s
              intersect select player_id from tournaments join tournament_entries on tournament_id = tournaments.id
              where not over) present
            order by id
            on conflict (player_id) do update set seen_at = excluded.seen_at where stored.seen_at < excluded.seen_at
            """
                .formatted(WANTED_IDS))
        .bind("at", event.at())
        .bindIds(event.players())
        .run();
  }

  void on(@Observes Event.GuestAbandoned guest) {
    forget(guest.playerId());
  }

  /** A player whose stream has closed stays present by reading the tournament. */
  public void touch(UUID player) {
    sql.statement(
            "update tournament_presence set seen_at = :now where player_id = :player and seen_at <"
                + " :old")
        .bindAll(
            Map.of(
                "now",
                clock.now(),
                "player",
                player,
                "old",
                clock.now().minus(PRESENT_FOR.dividedBy(2))))
        .run();
  }

  public void forget(UUID player) {
    sql.statement("delete from tournament_presence where player_id = :player")
        .bind("player", player)
        .run();
  }

  public Set<UUID> absentAmong(List<UUID> players) {
    return Set.copyOf(
        sql.statement(
                "select id from "
                    + WANTED_IDS
                    + " join tournament_presence on player_id = id where seen_at < :old")
            .bindIds(players)
            .bind("old", clock.now().minus(PRESENT_FOR))
            .list(UUID.class));
  }
}
