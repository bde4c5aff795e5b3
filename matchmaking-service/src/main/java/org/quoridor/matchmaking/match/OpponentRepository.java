package org.quoridor.matchmaking.match;

import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.Event;
import org.quoridor.platform.auth.PlayerDirectory;
import org.quoridor.platform.db.Sql;

/**
 * Stores what this service knows of each player's rating and games, from the other services'
 * events.
 */
@Singleton
public class OpponentRepository {
  private final Sql sql;
  private final InitialRatingConfig config;

  OpponentRepository(Sql sql, InitialRatingConfig config) {
    this.sql = sql;
    this.config = config;
  }

  /** A player's rating, and the challenge or rematch that they may still be playing. */
  public record Opponent(int rating, @Nullable UUID exclusiveGame) {}

  public Opponent of(UUID player) {
    return sql.first(
            "select round(coalesce(rating, ?))::int, exclusive_game from opponents where player_id"
                + " = ?",
            row -> new Opponent(row.getInt(1), row.getObject(2, UUID.class)),
            config.initialRating(),
            player)
        .orElseGet(() -> new Opponent(config.initialRating(), null));
  }

  public void clearExclusiveGame(UUID player, UUID game) {
    sql.run(
        "update opponents set exclusive_game = null where player_id = ? and exclusive_game = ?",
        player,
        game);
  }

  void on(@Observes Event.RatingChanged event) {
    sql.run(
        """
        insert into opponents as known (player_id, rating, deviation, rating_version) values (?, ?, ?, ?)
        on conflict (player_id) do update set rating = excluded.rating, deviation = excluded.deviation,
          rating_version = excluded.rating_version
        where known.rating_version < excluded.rating_version
        """,
        event.playerId(),
        event.rating(),
        event.deviation(),
        event.version());
  }

  void on(@Observes Event.TimedGameStarted game) {
    if (game.exclusive()) {
      sql.run(
          """
          insert into opponents (player_id, exclusive_game) select unnest(?::uuid[]), ?
          on conflict (player_id) do update set exclusive_game = excluded.exclusive_game
          """,
          game.players().stream().sorted().toArray(UUID[]::new),
          game.gameId());
    }
  }

  void on(@Observes Event.GameEnded game) {
    List<UUID> pair = game.players().stream().sorted().toList();
    for (int i = 0; pair.size() == 2 && i < 2; i++) {
      sql.run(
          """
          insert into opponents as known (player_id, last_opponent, last_game_at, last_aborted) values (?, ?, ?, ?)
          on conflict (player_id) do update set last_opponent = excluded.last_opponent,
            last_game_at = excluded.last_game_at, last_aborted = excluded.last_aborted,
            exclusive_game = nullif(known.exclusive_game, ?)
          where known.last_game_at <= excluded.last_game_at
          """,
          pair.get(i),
          pair.get(1 - i),
          game.endedAt(),
          game.winner() == null,
          game.gameId());
    }
  }

  /** A guest who is in a tournament's standings keeps their name. */
  void on(@Observes Event.GuestAbandoned guest, PlayerDirectory players) {
    if (!sql.exists(
        "select from tournament_entries where player_id = ? limit 1", guest.playerId())) {
      players.deleteGuest(guest.playerId());
    }
    sql.run("delete from opponents where player_id = ?", guest.playerId());
  }
}
