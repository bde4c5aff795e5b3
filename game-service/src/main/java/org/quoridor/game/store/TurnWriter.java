package org.quoridor.game.store;

import io.micrometer.core.instrument.DistributionSummary;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.interceptor.Interceptor;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Function;
import org.eclipse.microprofile.health.Readiness;
import org.jspecify.annotations.Nullable;
import org.quoridor.common.db.Loops;
import org.quoridor.common.db.OwnConnection;
import org.quoridor.engine.game.Ply;
import org.quoridor.game.clock.MoveStorage;

/**
 * Commits the moves of many games in one statement. Whatever arrives during one commit goes into
 * the next, so a lone move waits for nothing and a crowd shares the cost of the disk.
 */
@Singleton
class TurnWriter {
  private static final int MAX_BATCH = 500;
  private static final Duration IDLE_CHECK = Duration.ofMillis(200);
  private static final String LOCK_TIMED_OUT = "55P03";

  /** The plan is fixed so that one made for a small table does not scan it once it has grown. */
  private static final String SETTINGS =
      """
      set plan_cache_mode = force_generic_plan; set enable_seqscan = off; set enable_hashjoin = off;
      set enable_mergejoin = off; set enable_bitmapscan = off; set lock_timeout = '50ms'
      """;

  private static final String WRITE =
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

  private final BlockingQueue<Turn> waiting = new LinkedBlockingQueue<>();
  private final Loops.Alarm alarm = new Loops.Alarm();
  private final OwnConnection connection = new OwnConnection(SETTINGS);
  private final Loops loops;
  private final MoveStorage storage;
  private final DistributionSummary batches;

  TurnWriter(Loops loops, MeterRegistry metrics, @Readiness MoveStorage storage) {
    this.storage = storage;
    this.loops = loops;
    batches = metrics.summary("quoridor.move.batch");
  }

  private record Turn(StoredGame before, StoredGame after, CompletableFuture<Boolean> written) {
    List<Ply> plies() {
      return after.play().plies().subList(before.ply(), after.ply());
    }
  }

  void start(@Observes StartupEvent event) {
    loops.every(IDLE_CHECK, "turn-writer", this::writeBatch, alarm);
  }

  /**
   * False if the game is no longer at the first version, or is locked. A failure leaves it unknown.
   */
  CompletableFuture<Boolean> write(StoredGame before, StoredGame after) {
    Turn turn = new Turn(before, after, new CompletableFuture<>());
    waiting.add(turn);
    alarm.ring();
    if (loops.stopping() && waiting.remove(turn)) {
      turn.written().complete(false);
    }
    return turn.written();
  }

  /** After the loops have stopped, so that nobody waits for a batch that will never be written. */
  void stop(@Observes @Priority(Interceptor.Priority.LIBRARY_AFTER) ShutdownEvent event) {
    for (Turn turn = waiting.poll(); turn != null; turn = waiting.poll()) {
      turn.written().complete(false);
    }
  }

  private void writeBatch() {
    List<Turn> batch = new ArrayList<>();
    waiting.drainTo(batch, MAX_BATCH);
    if (!waiting.isEmpty()) {
      alarm.ring();
    }
    try {
      boolean[] written = connection.use(open -> run(open, batch));
      for (int i = 0; i < written.length; i++) {
        batch.get(i).written().complete(written[i]);
      }
    } catch (RuntimeException e) {
      storage.report(false);
      batch.forEach(turn -> turn.written().completeExceptionally(e));
      throw e;
    }
  }

  /** An empty batch is run too, which finds a dead connection before a move does. */
  private boolean[] run(Connection open, List<Turn> batch) throws SQLException {
    boolean[] written = new boolean[batch.size()];
    try (PreparedStatement statement = open.prepareStatement(WRITE)) {
      List<Object> columns = columns(batch);
      for (int i = 0; i < columns.size(); i++) {
        statement.setObject(i + 1, columns.get(i));
      }
      try (ResultSet rows = statement.executeQuery()) {
        while (rows.next()) {
          written[rows.getInt(1) - 1] = true;
        }
      }
      storage.report(true);
    } catch (SQLException e) {
      // One locked game must not hold up all others: each of these now waits by itself.
      if (!LOCK_TIMED_OUT.equals(e.getSQLState())) {
        throw e;
      }
      if (batch.isEmpty()) {
        // With no row to wait for, it is the whole table that is locked.
        storage.report(false);
      }
    }
    if (!batch.isEmpty()) {
      batches.record(batch.size());
    }
    return written;
  }

  private static List<Object> columns(List<Turn> batch) {
    return List.of(
        texts(batch, turn -> turn.after().id().toString()),
        batch.stream().mapToLong(turn -> turn.before().version()).toArray(),
        texts(batch, turn -> turn.after().play().position().toString()),
        texts(batch, turn -> joined(turn.plies(), ply -> " " + ply.move())),
        texts(batch, turn -> joined(turn.plies(), ply -> String.valueOf(ply.seat()))),
        texts(batch, turn -> millis(turn.plies(), Ply::clock)),
        texts(batch, turn -> millis(turn.after().play().clocks(), clock -> clock)),
        texts(batch, turn -> millis(turn.after().seats(), seat -> seat.lag().quota())),
        texts(batch, turn -> millis(turn.after().seats(), seat -> seat.lag().lastCredit())),
        batch.stream().mapToLong(turn -> turn.after().play().since().toEpochMilli()).toArray(),
        batch.stream()
            .mapToLong(turn -> turn.after().flagsAt().orElseThrow().toEpochMilli())
            .toArray());
  }

  private static String[] texts(List<Turn> batch, Function<Turn, String> column) {
    return batch.stream().map(column).toArray(String[]::new);
  }

  private static String joined(List<Ply> plies, Function<Ply, String> part) {
    StringBuilder text = new StringBuilder();
    plies.forEach(ply -> text.append(part.apply(ply)));
    return text.toString();
  }

  /** An array as PostgreSQL writes one, without the nulls of an untimed game. */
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
