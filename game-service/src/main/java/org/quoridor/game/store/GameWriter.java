package org.quoridor.game.store;

import jakarta.inject.Singleton;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.quoridor.common.db.Sql;

/**
 * Writes a whole game along with its {@link Participants}. Each write is one statement, so it needs
 * no transaction, and takes one round trip.
 */
@Singleton
class GameWriter {
  private record Column(String name, Function<GameEntity, @Nullable Object> value) {}

  private static final List<Column> FIXED =
      List.of(
          new Column("id", row -> row.id),
          new Column("kind", row -> row.kind),
          new Column("rated", row -> row.rated),
          new Column("mode", row -> row.mode),
          new Column("size", row -> row.size),
          new Column("start_position", row -> row.startPosition),
          new Column("initial_seconds", row -> row.initialSeconds),
          new Column("increment_seconds", row -> row.incrementSeconds),
          new Column("code", row -> row.code),
          new Column("host_id", row -> row.hostId),
          new Column("created_at", row -> row.createdAt),
          new Column("trace", row -> row.trace));

  private static final List<Column> CHANGING =
      List.of(
          new Column("version", row -> row.version),
          new Column("player_ids", row -> row.playerIds),
          new Column("bot_levels", row -> row.botLevels),
          new Column("position", row -> row.position),
          new Column("moves", row -> row.moves),
          new Column("movers", row -> row.movers),
          new Column("move_clocks", row -> row.moveClocks),
          new Column("clocks", row -> row.clocks),
          new Column("lag_quotas", row -> row.lagQuotas),
          new Column("lag_credits", row -> row.lagCredits),
          new Column("turn_since", row -> row.turnSince),
          new Column("check_at", row -> row.checkAt),
          new Column("status", row -> row.status),
          new Column("started", row -> row.started),
          new Column("departures", row -> row.departures),
          new Column("reason", row -> row.reason),
          new Column("winner", row -> row.winner),
          new Column("culprit", row -> row.culprit),
          new Column("ended_at", row -> row.endedAt),
          new Column("rematch_offers", row -> row.rematchOffers),
          new Column("rematch_game_id", row -> row.rematchGameId),
          new Column("rematch_declined_by", row -> row.rematchDeclinedBy),
          new Column("taken_back", row -> row.takenBack),
          new Column("takeback_offer", row -> row.takebackOffer),
          new Column("removals", row -> row.removals),
          new Column("voided", row -> row.voided));

  private static final List<Column> ALL = Stream.concat(FIXED.stream(), CHANGING.stream()).toList();

  /** Wraps a write of the game. Its last parameter is the players who are still in it. */
  private static final String WITH_PARTICIPANTS =
      """
      with game as (%s returning id, kind, created_at, array_remove(player_ids, null) as players),
      unseated as (
        delete from participants using game where game_id = game.id and player_id <> all(players)),
      seated as (
        insert into participants as stored (player_id, created_at, game_id, queued, active)
        select distinct player, created_at, id, kind = 'QUEUE', player = any(?)
        from game, unnest(players) as player order by player
        on conflict (game_id, player_id) do update set active = excluded.active
        where stored.active <> excluded.active)
      select from game
      """;

  private static final String INSERT =
      WITH_PARTICIPANTS.formatted(
          "insert into games (%s) values (%s) on conflict (code) do nothing"
              .formatted(list(ALL, Column::name), list(ALL, column -> "?")));

  private static final String UPDATE =
      WITH_PARTICIPANTS.formatted(
          "update games set %s where id = ? and version = ?"
              .formatted(list(CHANGING, column -> column.name() + " = ?")));

  private final Sql sql;

  GameWriter(Sql sql) {
    this.sql = sql;
  }

  /** False if the game's code is taken. */
  boolean insert(StoredGame game) {
    return sql.exists(INSERT, values(ALL, game, (Object) stillIn(game)));
  }

  /** False if the game is not at the expected version. */
  boolean update(StoredGame game, int expected) {
    return sql.exists(UPDATE, values(CHANGING, game, game.id(), expected, stillIn(game)));
  }

  private static UUID[] stillIn(StoredGame game) {
    return game.players().stream()
        .filter(player -> !game.play().over())
        .filter(player -> !game.seatsOf(player).stream().allMatch(game.play().position()::hasLeft))
        .toArray(UUID[]::new);
  }

  private static @Nullable Object[] values(List<Column> columns, StoredGame game, Object... more) {
    GameEntity row = GameRows.write(game);
    @Nullable Object[] values = new Object[columns.size() + more.length];
    Arrays.setAll(
        values,
        at -> at < columns.size() ? columns.get(at).value().apply(row) : more[at - columns.size()]);
    return values;
  }

  private static String list(List<Column> columns, Function<Column, String> text) {
    return columns.stream().map(text).collect(Collectors.joining(", "));
  }
}
