package org.quoridor.game.store;

import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.quoridor.platform.db.Sql;

/**
 * Who is in which game. A unique index allows a player one exclusive game at a time, which the
 * column {@code queued} marks.
 */
@Singleton
public class ParticipantRepository {
  private final Sql sql;

  ParticipantRepository(Sql sql) {
    this.sql = sql;
  }

  public Optional<UUID> exclusiveGameOf(UUID player) {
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
}
