package org.quoridor.matchmaking.match;

import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.EventBatch;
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

  void on(@Observes EventBatch batch) {
    List<Event.RatingChanged> ratings = batch.of(Event.RatingChanged.class);
    List<Seat> seats =
        batch.of(Event.GameEnded.class).stream()
            .filter(game -> game.players().size() == 2)
            .flatMap(game -> Stream.of(new Seat(game, 0), new Seat(game, 1)))
            .toList();
    if (!ratings.isEmpty() && !seats.isEmpty()) {
      // Two statements follow, so take all their rows in one order first.
      sql.run(
          "select from opponents where player_id = any((select ?::uuid[])::uuid[]) order by"
              + " player_id for update",
          (Object)
              Stream.concat(
                      ratings.stream().map(Event.RatingChanged::playerId),
                      seats.stream().map(Seat::player))
                  .toArray(UUID[]::new));
    }
    if (!ratings.isEmpty()) {
      storeRatings(ratings);
    }
    if (!seats.isEmpty()) {
      storeLastGames(seats);
    }
  }

  /** A player in a game for two that has ended. */
  private record Seat(Event.GameEnded game, int number) {
    UUID player() {
      return game.players().get(number);
    }

    UUID opponent() {
      return game.players().get(1 - number);
    }
  }

  private void storeRatings(List<Event.RatingChanged> ratings) {
    sql.run(
        """
        insert into opponents as known (player_id, rating, deviation, rating_version)
        select distinct on (id) *
        from unnest((select ?::uuid[]), ?::float8[], ?::float8[], ?::int8[])
          as sent (id, rating, deviation, version)
        order by id, version desc
        on conflict (player_id) do update set rating = excluded.rating, deviation = excluded.deviation,
          rating_version = excluded.rating_version
        where known.rating_version < excluded.rating_version
        """,
        Sql.columns(
            ratings,
            List.of(
                Event.RatingChanged::playerId,
                Event.RatingChanged::rating,
                Event.RatingChanged::deviation,
                Event.RatingChanged::version)));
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

  private void storeLastGames(List<Seat> seats) {
    sql.run(
        """
        with sent as (
          select * from unnest((select ?::uuid[]), ?::uuid[], ?::timestamptz[], ?::bool[], ?::uuid[])
            with ordinality as sent (id, opponent, ended_at, aborted, game, number))
        insert into opponents as known (player_id, last_opponent, last_game_at, last_aborted)
        select distinct on (id) id, opponent, ended_at, aborted from sent
        order by id, ended_at desc, number desc
        on conflict (player_id) do update
        set last_opponent = excluded.last_opponent, last_game_at = excluded.last_game_at,
          last_aborted = excluded.last_aborted,
          exclusive_game = case when known.exclusive_game not in (select game from sent)
            then known.exclusive_game end
        where known.last_game_at <= excluded.last_game_at
        """,
        Sql.columns(
            seats,
            List.of(
                Seat::player,
                Seat::opponent,
                seat -> seat.game().endedAt(),
                seat -> seat.game().winner() == null,
                seat -> seat.game().gameId())));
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
