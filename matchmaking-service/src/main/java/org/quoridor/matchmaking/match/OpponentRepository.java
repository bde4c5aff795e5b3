package org.quoridor.matchmaking.match;

import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.EventBatch;
import org.quoridor.contracts.Pace;
import org.quoridor.contracts.Source;
import org.quoridor.platform.auth.PlayerRepository;
import org.quoridor.platform.db.Repository;

/** Stores what this service knows of each player's live games, from the other services' events. */
@Singleton
public class OpponentRepository extends Repository {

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

    List<Seat> seats =
        batch.of(Event.GameEnded.class).stream()
            .filter(game -> game.players().size() == 2 && game.pace() == Pace.LIVE)
            .flatMap(game -> Stream.of(Seat.of(game, 0), Seat.of(game, 1)))
            .toList();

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
