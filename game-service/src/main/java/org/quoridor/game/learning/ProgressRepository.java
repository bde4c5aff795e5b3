package org.quoridor.game.learning;

import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Player;
import org.quoridor.platform.db.Repository;

/** Stores the exercises that each player has completed. */
@Singleton
@Transactional
public class ProgressRepository extends Repository {
  /** Of a player's own mistakes, so many stay marked: those bettered last. */
  static final int MAX_MISTAKES = 2000;

  public Set<String> of(UUID player) {
    return new TreeSet<>(
        sql.statement("select exercise from completed_exercises where player_id = :player")
            .bind("player", player)
            .list(String.class));
  }

  void add(UUID player, List<String> exercises) {
    sql.statement(
            "insert into completed_exercises select :player, exercise, :now from unnest(:exercises)"
                + " exercise order by exercise on conflict do nothing")
        .bindAll(
            Map.of(
                "player",
                player,
                "now",
                clock.now(),
                "exercises",
                exercises.toArray(String[]::new)))
        .run();
    sql.statement(
            """
            delete from completed_exercises where player_id = :player and exercise in (
              select exercise from completed_exercises where player_id = :player and exercise like '%:%'
              order by completed_at desc, exercise offset :kept)
            """)
        .bindAll(Map.of("player", player, "kept", MAX_MISTAKES))
        .run();
  }

  void on(@Observes Event.PlayerChanged event) {
    if (event.player().status() == Player.Status.ERASED) {
      deleteOf(event.player().id());
    }
  }

  void on(@Observes Event.GuestAbandoned guest) {
    deleteOf(guest.playerId());
  }

  private void deleteOf(UUID player) {
    sql.statement("delete from completed_exercises where player_id = :player")
        .bind("player", player)
        .run();
  }
}
