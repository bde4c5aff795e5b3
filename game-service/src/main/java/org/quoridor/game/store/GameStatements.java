package org.quoridor.game.store;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.quoridor.engine.game.Ply;
import org.quoridor.platform.db.Statements;

/**
 * The SQL that stores games. Each statement takes a batch, and returns the 1-based positions in it
 * of the games written.
 */
final class GameStatements {
  /** Most writes are moves, so this statement sends only the new plies and the changed columns. */
  private static final String APPEND_MOVES =
      """
      update games set
        version = version + length(turn.movers),
        position = turn.position,
        moves = ltrim(games.moves || turn.moves),
        movers = games.movers || turn.movers,
        move_clocks = games.move_clocks || turn.move_clocks::int[],
        clocks = turn.clocks::int[],
        lag_quotas = turn.lag_quotas::int[],
        lag_credits = turn.lag_credits::int[],
        turn_since = to_timestamp(turn.since / 1000.0),
        check_at = least(check_at, to_timestamp(turn.flags_at / 1000.0))
      from unnest(?::uuid[], ?::int8[], ?::text[], ?::text[], ?::text[], ?::text[], ?::text[],
                  ?::text[], ?::text[], ?::int8[], ?::int8[]) with ordinality
        as turn (id, expected, position, moves, movers, move_clocks, clocks,
                 lag_quotas, lag_credits, since, flags_at, number)
      where games.id = turn.id and version = turn.expected
      returning turn.number
      """;

  private static final String COLUMNS = String.join(", ", GameMapper.columns());

  /** A batch of games as a table. Each is sent as a JSON object, keyed by column name. */
  private static final String ROWS =
      """
      unnest((select ?::text[]), ?::int[], ?::text[]) with ordinality as sent (game, expected, active, number),
      json_populate_record(null::games, sent.game::json) as fresh
      """;

  /**
   * INSERT and REPLACE also update {@code participants}, whose column {@code queued} means
   * exclusive.
   */
  private static final String INSERT =
      """
      with wanted as (select sent.*, fresh from %2$s),
      inserted as (insert into games (%1$s) select %1$s from (select (fresh).* from wanted) as columns
          on conflict (code) do nothing returning id),
      written as (select number, active, (fresh).* from wanted where (fresh).id in (select id from inserted)),
      seated as (
        insert into participants (player_id, created_at, game_id, queued, active)
        select distinct player, created_at, id, exclusive, player = any(active::uuid[])
        from written, unnest(array_remove(player_ids, null)) as player order by player)
      select number from written
      """
          .formatted(COLUMNS, ROWS);

  private static final String REPLACE =
      """
      with written as (
        update games set (%1$s) = (select %1$s from (select fresh.*) as columns) from %2$s
        where games.id = fresh.id and games.version = expected returning number, active, fresh.*),
      unseated as (
        delete from participants using written
        where game_id = written.id and player_id <> all(array_remove(player_ids, null))),
      seated as (
        insert into participants as stored (player_id, created_at, game_id, queued, active)
        select distinct player, created_at, id, exclusive, player = any(active::uuid[])
        from written, unnest(array_remove(player_ids, null)) as player order by player
        on conflict (game_id, player_id) do update set active = excluded.active
        where stored.active <> excluded.active)
      select number from written
      """
          .formatted(COLUMNS, ROWS);

  private GameStatements() {}

  /** Runs at most three statements, and returns the writes that took effect. */
  static List<GameWrite> run(Statements connection, List<GameWrite> writes) {
    Map<String, List<GameWrite>> byStatement =
        writes.stream().collect(Collectors.groupingBy(GameStatements::statementFor));
    List<GameWrite> written = new ArrayList<>();
    byStatement.forEach(
        (statement, some) ->
            written.addAll(
                connection.list(
                    statement,
                    row -> some.get(row.getInt(1) - 1),
                    statement.equals(APPEND_MOVES) ? moveColumns(some) : rowColumns(some))));
    return written;
  }

  /** Health check: runs the move statement with no rows, which fails if moves cannot be written. */
  static void probe(Statements connection) {
    connection.run(APPEND_MOVES, moveColumns(List.of()));
  }

  private static String statementFor(GameWrite write) {
    if (write.onlyMoves()) {
      return APPEND_MOVES;
    }
    return write.before() == null ? INSERT : REPLACE;
  }

  private static Object[] rowColumns(List<GameWrite> batch) {
    return new Object[] {
      texts(batch, write -> GameMapper.json(write.after())),
      batch.stream().mapToInt(GameWrite::expectedVersion).toArray(),
      texts(
          batch,
          write ->
              write.after().activePlayers().stream()
                  .map(UUID::toString)
                  .collect(Collectors.joining(",", "{", "}")))
    };
  }

  private static Object[] moveColumns(List<GameWrite> batch) {
    return new Object[] {
      texts(batch, write -> write.after().id().toString()),
      batch.stream().mapToLong(GameWrite::expectedVersion).toArray(),
      texts(batch, write -> write.after().play().position().toString()),
      texts(batch, write -> joined(write.newPlies(), ply -> " " + ply.move())),
      texts(batch, write -> joined(write.newPlies(), ply -> String.valueOf(ply.seat()))),
      texts(batch, write -> millis(write.newPlies(), Ply::clock)),
      texts(batch, write -> millis(write.after().play().clocks(), clock -> clock)),
      texts(batch, write -> millis(write.after().seats(), seat -> seat.lag().quota())),
      texts(batch, write -> millis(write.after().seats(), seat -> seat.lag().lastCredit())),
      batch.stream().mapToLong(write -> write.after().play().since().toEpochMilli()).toArray(),
      batch.stream()
          .mapToLong(write -> write.after().timesOutAt().orElseThrow().instant().toEpochMilli())
          .toArray()
    };
  }

  private static String[] texts(List<GameWrite> batch, Function<GameWrite, String> column) {
    return batch.stream().map(column).toArray(String[]::new);
  }

  private static String joined(List<Ply> plies, Function<Ply, String> part) {
    StringBuilder text = new StringBuilder();
    plies.forEach(ply -> text.append(part.apply(ply)));
    return text.toString();
  }

  /** Milliseconds as a PostgreSQL array literal, skipping the nulls of an untimed game. */
  private static <T> String millis(List<T> items, Function<T, @Nullable Duration> time) {
    StringJoiner array = new StringJoiner(",", "{", "}");
    for (T item : items) {
      Duration duration = time.apply(item);
      if (duration != null) {
        array.add(Long.toString(duration.toMillis()));
      }
    }
    return array.toString();
  }
}
