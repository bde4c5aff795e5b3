package org.quoridor.matchmaking.match;

import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.EventBatch;
import org.quoridor.contracts.Source;
import org.quoridor.platform.auth.PlayerRepository;
import org.quoridor.platform.db.Repository;

/**
 * Stores what this service knows of each player's rating and games, from the other services'
 * events.
 */
@Singleton
public class OpponentRepository extends Repository {
  private final InitialRatingConfig config;

  OpponentRepository(InitialRatingConfig config) {
    this.config = config;
  }

  /** A player's rating, and the challenge or rematch that they may still be playing. */
  public record Opponent(int rating, @Nullable UUID exclusiveGame) {}

  public Opponent of(UUID player) {
    return sql.statement(
            "select round(coalesce(rating, :initial))::int as rating, exclusive_game from opponents"
                + " where player_id = :player")
        .bind("initial", config.initialRating())
        .bind("player", player)
        .first(Opponent.class)
        .orElseGet(() -> new Opponent(config.initialRating(), null));
  }

  public void clearExclusiveGame(UUID player, UUID game) {
    sql.statement(
            "update opponents set exclusive_game = null where player_id = :player and"
                + " exclusive_game = :game")
        .bind("player", player)
        .bind("game", game)
        .run();
  }

  void on(@Observes EventBatch batch) {
    // A ticket remembers its own game.
    batch.of(Event.GameStarted.class).stream()
        .filter(game -> game.exclusive() && game.source() != Source.QUEUE)
        .forEach(this::storeExclusiveGame);
    List<Event.RatingChanged> ratings = batch.of(Event.RatingChanged.class);
    List<Seat> seats =
        batch.of(Event.GameEnded.class).stream()
            .filter(game -> game.players().size() == 2)
            .flatMap(game -> Stream.of(Seat.of(game, 0), Seat.of(game, 1)))
            .toList();
    if (!ratings.isEmpty() && !seats.isEmpty()) {
      // Two statements follow, so take all their rows in one order first.
      sql.statement(
              "select from opponents where player_id = any((select :ids::uuid[])::uuid[]) order by"
                  + " player_id for update")
          .bindIds(
              Stream.concat(
                      ratings.stream().map(Event.RatingChanged::playerId),
                      seats.stream().map(Seat::player))
                  .toList())
          .run();
    }
    if (!ratings.isEmpty()) {
      storeRatings(ratings);
    }
    if (!seats.isEmpty()) {
      storeLastGames(seats);
    }
  }

  /** A player in a game for two that has ended. */
  private record Seat(UUID player, UUID opponent, Instant endedAt, boolean aborted, UUID game) {
    static Seat of(Event.GameEnded game, int number) {
      return new Seat(
          game.players().get(number),
          game.players().get(1 - number),
          game.endedAt(),
          game.winner() == null,
          game.gameId());
    }
  }

  private void storeRatings(List<Event.RatingChanged> ratings) {
    sql.statement(
            """
            insert into opponents as known (player_id, rating, deviation, rating_version)
            select distinct on (player_id) *
            from json_to_recordset(:rows::json) as sent (player_id uuid, rating float8, deviation float8, version int8)
            order by player_id, version desc
            on conflict (player_id) do update set rating = excluded.rating, deviation = excluded.deviation,
              rating_version = excluded.rating_version
            where known.rating_version < excluded.rating_version
            """)
        .bindRows(ratings)
        .run();
  }

  private void storeExclusiveGame(Event.GameStarted game) {
    sql.statement(
            """
            insert into opponents (player_id, exclusive_game) select unnest(:ids::uuid[]), :game
            on conflict (player_id) do update set exclusive_game = excluded.exclusive_game
            """)
        .bindIds(game.engaged())
        .bind("game", game.gameId())
        .run();
  }

  private void storeLastGames(List<Seat> seats) {
    sql.statement(
            """
            with sent as (
              select * from rows from (json_to_recordset(:rows::json)
                as (player uuid, opponent uuid, ended_at timestamptz, aborted bool, game uuid)) with ordinality)
            insert into opponents as known (player_id, last_opponent, last_game_at, last_aborted)
            select distinct on (player) player, opponent, ended_at, aborted from sent
            order by player, ended_at desc, ordinality desc
            on conflict (player_id) do update
            set last_opponent = excluded.last_opponent, last_game_at = excluded.last_game_at,
              last_aborted = excluded.last_aborted,
              exclusive_game = case when known.exclusive_game not in (select game from sent)
                then known.exclusive_game end
            where known.last_game_at <= excluded.last_game_at
            """)
        .bindRows(seats)
        .run();
  }

  /** A guest who is in a tournament's standings keeps their name. */
  void on(@Observes Event.GuestAbandoned guest, PlayerRepository players) {
    if (!sql.statement("select from tournament_entries where player_id = :player limit 1")
        .bind("player", guest.playerId())
        .exists()) {
      players.deleteGuest(guest.playerId());
    }
    sql.statement("delete from opponents where player_id = :player")
        .bind("player", guest.playerId())
        .run();
  }
}
