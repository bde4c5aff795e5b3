package org.quoridor.platform.db;

import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/**
 * Plain SQL on the connection pool, for upserts, locks and hot paths, where an entity would cost
 * round trips. A statement joins the current transaction, or else commits by itself.
 */
@Singleton
public class Sql extends Statements {
  /**
   * An array parameter of ids, as the table {@code wanted (id)}. The subquery hides its length from
   * the planner, which would otherwise replan the statement for each array.
   */
  public static final String WANTED_IDS = "unnest((select ?::uuid[])) as wanted (id)";

  private final DataSource pool;

  Sql(DataSource pool) {
    this.pool = pool;
  }

  @Override
  public <T> T use(Work<T> work) {
    try (Connection connection = pool.getConnection()) {
      return work.run(connection);
    } catch (SQLException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Takes an advisory lock, shared by all replicas, until the current transaction ends. */
  public void lock(String name) {
    run("select pg_advisory_xact_lock(hashtextextended(current_schema() || ?, 0))", name);
  }

  /** Takes several of {@link #lock}'s locks, in an order that is the same for every caller. */
  public void lockAll(Stream<String> names) {
    run(
        "select pg_advisory_xact_lock(key) from (select hashtextextended(current_schema() || name,"
            + " 0) as key from unnest((select ?::text[])) as name order by key) keys",
        (Object) names.toArray(String[]::new));
  }

  /** Like {@link #lock}, but it waits only for an exclusive holder, and keeps only those out. */
  public void lockShared(String name) {
    run("select pg_advisory_xact_lock_shared(hashtextextended(current_schema() || ?, 0))", name);
  }

  /** Like {@link #lock}, but returns false at once if another transaction holds it. */
  public boolean tryLock(String name) {
    return exists(
        "select where pg_try_advisory_xact_lock(hashtextextended(current_schema() || ?, 0))", name);
  }

  /**
   * Turns rows into one array parameter for each column, for {@code unnest}. Values are sent as
   * text, so cast each to its type.
   */
  public static <T> Object[] columns(
      Collection<T> rows, List<Function<T, @Nullable Object>> columns) {
    return columns.stream()
        .map(
            column ->
                rows.stream()
                    .map(row -> Objects.toString(column.apply(row), null))
                    .toArray(String[]::new))
        .toArray();
  }

  /** Lifts the time limit on statements for the rest of the current transaction. */
  public void disableTimeouts() {
    run("set local lock_timeout = 0; set local statement_timeout = 0");
    // NetworkTimeoutRestorer resets this timeout for the next borrower.
    use(
        connection -> {
          connection.setNetworkTimeout(Runnable::run, 0);
          return true;
        });
  }

  public static UUID id(ResultSet row, String column) throws SQLException {
    return row.getObject(column, UUID.class);
  }

  public static Instant instant(ResultSet row, String column) throws SQLException {
    return row.getObject(column, OffsetDateTime.class).toInstant();
  }

  public static Optional<Instant> optionalInstant(ResultSet row, String column)
      throws SQLException {
    return Optional.ofNullable(row.getObject(column, OffsetDateTime.class))
        .map(OffsetDateTime::toInstant);
  }
}
