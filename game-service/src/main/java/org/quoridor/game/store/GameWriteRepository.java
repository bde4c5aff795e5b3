package org.quoridor.game.store;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.quoridor.engine.game.Ply;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.domain.LowTimeWarning;
import org.quoridor.platform.db.NamedStatement;
import org.quoridor.platform.db.Statements;

/**
 * The SQL that stores games. Each statement takes a batch, and returns the numbers of the games
 * written.
 */
final class GameWriteRepository {
  /** Most writes are moves, so this statement sends only the new plies and the changed columns. */
  private static final String APPEND_MOVES =
      """
      update games set
        version = version + length(turn.movers), position = turn.position,
        moves = ltrim(games.moves || turn.moves), movers = games.movers || turn.movers,
        move_clocks = games.move_clocks || turn.move_clocks, clocks = turn.clocks,
        lag_quotas = turn.lag_quotas, lag_credits = turn.lag_credits, contacts = turn.contacts,
        turn_since = to_timestamp(turn.since / 1000.0), warn_at = turn.warn_at, check_at = least(case when not daily then check_at end, to_timestamp(turn.flags_at / 1000.0))
      from json_to_recordset(:rows::json) as turn (number int, id uuid, expected int, position text, moves text, movers text,
        move_clocks int[], clocks int[], lag_quotas int[], lag_credits int[], contacts int[], since int8, flags_at int8, warn_at timestamptz)
      where games.id = turn.id and version = turn.expected
      returning turn.number
      """;

  private static final String RECORD_RATINGS =
      """
      update games set version = rated.version, ratings = rated.ratings, rating_changes = rated.changes
      from json_to_recordset(:rows::json) as rated (
        number int, id uuid, expected int, version int, ratings int[], changes int[])
      where games.id = rated.id and games.version = rated.expected
      returning rated.number
      """;

  private static final String COLUMNS =
      String.join(", ", NamedStatement.columnsOf(new GameEntity()));

  /** A batch of games as a table. The limit tells the planner that there are few. */
  private static final String ROWS =
      """
      (select number, expected, active, game as fresh
        from json_to_recordset(:rows::json) as given (number int, expected int, active uuid[], game games)
        limit :count) sent
      """;

  /** INSERT and REPLACE also update {@code participants}. */
  private static final String INSERT =
      """
      with wanted as (select * from %2$s),
      inserted as (insert into games (%1$s) select %1$s from (select (fresh).* from wanted) as columns
          on conflict (code) do nothing returning id),
      written as (select number, active, (fresh).* from wanted where (fresh).id in (select id from inserted)),
      seated as (
        insert into participants (player_id, created_at, game_id, exclusive, active, daily)
        select distinct player, created_at, id, exclusive, player = any(active), daily
        from written, unnest(array_remove(player_ids, null)) as player order by player)
      select number from written
      """
          .formatted(COLUMNS, ROWS);

  private static final String REPLACE =
      """
      with written as (
        update games set (%1$s) = (select %1$s from (select (fresh).*) as columns) from %2$s
        where games.id = (fresh).id and games.version = expected returning number, active, (fresh).*),
      unseated as (
        delete from participants using written
        where game_id = written.id and player_id <> all(array_remove(player_ids, null))),
      seated as (
        insert into participants as stored (player_id, created_at, game_id, exclusive, active, daily)
        select distinct player, created_at, id, exclusive, player = any(active), daily
        from written, unnest(array_remove(player_ids, null)) as player order by player
        on conflict (game_id, player_id) do update set active = excluded.active
        where stored.active <> excluded.active)
      select number from written
      """
          .formatted(COLUMNS, ROWS);

  private GameWriteRepository() {}

  private record Row(int number, int expected, List<UUID> active, GameEntity game) {}

  @SuppressWarnings("ArrayRecordComponent") // It is only written out.
  private record Turn(
      int number,
      UUID id,
      int expected,
      String position,
      String moves,
      String movers,
      int[] moveClocks,
      int[] clocks,
      int[] lagQuotas,
      int[] lagCredits,
      int[] contacts,
      long since,
      long flagsAt,
      @Nullable Instant warnAt) {}

  private record Rated(
      int number,
      UUID id,
      int expected,
      int version,
      List<@Nullable Integer> ratings,
      List<@Nullable Integer> changes) {}

  /** Runs at most four statements, and returns the writes that took effect. */
  static List<GameWrite> write(Statements connection, List<GameWrite> writes) {
    Map<String, List<Record>> rows = new HashMap<>();
    for (int number = 0; number < writes.size(); number++) {
      GameWrite write = writes.get(number);
      Record row =
          write.onlyMoves()
              ? turn(number, write)
              : write.onlyRated() ? rated(number, write) : row(number, write);
      rows.computeIfAbsent(statementFor(write), any -> new ArrayList<>()).add(row);
    }
    return rows.entrySet().stream()
        .flatMap(
            some ->
                connection
                    .statement(some.getKey())
                    .bindRows(some.getValue())
                    .bind("count", some.getValue().size())
                    .list(Integer.class)
                    .stream())
        .map(writes::get)
        .toList();
  }

  private static String statementFor(GameWrite write) {
    if (write.onlyMoves()) {
      return APPEND_MOVES;
    }
    return write.onlyRated() ? RECORD_RATINGS : write.before() == null ? INSERT : REPLACE;
  }

  private static Rated rated(int number, GameWrite write) {
    GameState game = write.after();
    GameEntity seats = new GameEntity();
    SeatMapper.write(game.seats(), seats);
    return new Rated(
        number,
        game.id(),
        write.expectedVersion(),
        game.version(),
        Arrays.asList(seats.ratings),
        Arrays.asList(seats.ratingChanges));
  }

  /** Health check: runs the move statement with no rows, which fails if moves cannot be written. */
  static void probe(Statements connection) {
    connection.statement(APPEND_MOVES).bindRows(List.of()).run();
  }

  private static Row row(int number, GameWrite write) {
    return new Row(
        number,
        write.expectedVersion(),
        write.after().activePlayers(),
        GameMapper.write(write.after()));
  }

  private static Turn turn(int number, GameWrite write) {
    GameState game = write.after();
    List<Ply> plies = write.newPlies();
    return new Turn(
        number,
        game.id(),
        write.expectedVersion(),
        game.play().position().toString(),
        plies.stream().map(ply -> " " + ply.move()).collect(Collectors.joining()),
        plies.stream().map(ply -> String.valueOf(ply.seat())).collect(Collectors.joining()),
        GameMapper.millis(plies.stream().map(Ply::clock).filter(Objects::nonNull)),
        GameMapper.millis(game.play().clocks().stream()),
        GameMapper.millis(game.seats().stream().map(seat -> seat.lag().quota())),
        GameMapper.millis(game.seats().stream().map(seat -> seat.lag().lastCredit())),
        SeatMapper.contacts(game.seats()),
        game.play().since().toEpochMilli(),
        game.timesOutAt().orElseThrow().instant().toEpochMilli(),
        LowTimeWarning.firstDue(game).orElse(null));
  }
}
