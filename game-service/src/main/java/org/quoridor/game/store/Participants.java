package org.quoridor.game.store;

import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.quoridor.common.db.Sql;

/** Who is in which game. A constraint here allows a player one queue game at a time. */
@Singleton
public class Participants {
  private final Sql sql;

  Participants(Sql sql) {
    this.sql = sql;
  }

  public Optional<UUID> queueGameOf(UUID player) {
    return sql.first(
        "select game_id from participants where player_id = ? and queued and active",
        row -> Sql.id(row, "game_id"),
        player);
  }

  public boolean inRatedGame(UUID player) {
    return sql.exists(
        "select from participants join games on id = game_id where player_id = ? and queued and"
            + " active and rated",
        player);
  }

  /** The games that the player waits for or plays in. */
  public List<UUID> openGamesOf(UUID player) {
    return sql.list(
        "select game_id from participants where player_id = ? and active order by game_id",
        row -> Sql.id(row, "game_id"),
        player);
  }

  void update(StoredGame game) {
    UUID[] active =
        game.players().stream()
            .filter(player -> !game.play().over())
            .filter(
                player -> !game.seatsOf(player).stream().allMatch(game.play().position()::hasLeft))
            .toArray(UUID[]::new);
    UUID[] seated = game.players().stream().sorted().toArray(UUID[]::new);
    sql.run(
        """
        with unseated as (delete from participants where game_id = ? and player_id <> all(?))
        insert into participants as stored (player_id, created_at, game_id, queued, active)
        select player, ?, ?, ?, player = any(?) from unnest(?) as player
        on conflict (game_id, player_id) do update set active = excluded.active
        where stored.active <> excluded.active
        """,
        game.id(),
        seated,
        game.origin().createdAt(),
        game.id(),
        game.origin().kind() == Kind.QUEUE,
        active,
        seated);
  }
}
