package org.quoridor.common.db;

import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/**
 * Single statements, for upserts, locks and hot paths, where an entity would cost round trips. A
 * statement joins the current transaction if there is one, and otherwise commits by itself.
 */
@Singleton
public class Sql {
  /**
   * A parameter's array of ids, as the table {@code wanted (id)}. The subquery hides its length, or
   * PostgreSQL would plan a statement anew for each array.
   */
  public static final String WANTED_IDS = "unnest((select ?::uuid[])) as wanted (id)";

  private final DataSource pool;

  Sql(DataSource pool) {
    this.pool = pool;
  }

  /** Makes a value of the current row. */
  public interface Reader<T> {
    T read(ResultSet row) throws SQLException;
  }

  public <T> List<T> list(String query, Reader<T> reader, @Nullable Object... values) {
    try (Connection connection = pool.getConnection()) {
      return list(connection, query, reader, values);
    } catch (SQLException e) {
      throw new IllegalStateException(e);
    }
  }

  static <T> List<T> list(
      Connection connection, String query, Reader<T> reader, @Nullable Object[] values)
      throws SQLException {
    try (PreparedStatement statement = prepare(connection, query, values);
        ResultSet rows = statement.executeQuery()) {
      List<T> found = new ArrayList<>();
      while (rows.next()) {
        found.add(reader.read(rows));
      }
      return found;
    }
  }

  public <T> Optional<T> first(String query, Reader<T> reader, @Nullable Object... values) {
    return list(query, reader, values).stream().findFirst();
  }

  /** The number in the first column of a query that always gives one row. */
  public long number(String query, @Nullable Object... values) {
    return first(query, row -> row.getLong(1), values).orElseThrow();
  }

  public boolean exists(String query, @Nullable Object... values) {
    return first(query, row -> true, values).isPresent();
  }

  /** Runs a statement and returns how many rows it changed. */
  public int run(String command, @Nullable Object... values) {
    try (Connection connection = pool.getConnection();
        PreparedStatement statement = prepare(connection, command, values)) {
      statement.execute();
      return statement.getUpdateCount();
    } catch (SQLException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Takes a lock, across all replicas, that the current transaction holds until it ends. */
  public void lock(String name) {
    run("select pg_advisory_xact_lock(hashtextextended(current_schema() || ?, 0))", name);
  }

  /** Lifts the time limit on statements for the rest of the current transaction. */
  public void takeAsLongAsNeeded() {
    run("set local lock_timeout = 0; set local statement_timeout = 0");
    // NetworkTimeoutRestorer puts this one back for the next borrower.
    try (Connection connection = pool.getConnection()) {
      connection.setNetworkTimeout(Runnable::run, 0);
    } catch (SQLException e) {
      throw new IllegalStateException(e);
    }
  }

  private static PreparedStatement prepare(
      Connection connection, String text, @Nullable Object[] values) throws SQLException {
    PreparedStatement statement = connection.prepareStatement(text);
    for (int i = 0; i < values.length; i++) {
      Object value = values[i];
      if (value instanceof Instant instant) {
        statement.setObject(i + 1, instant.atOffset(ZoneOffset.UTC));
      } else {
        statement.setObject(i + 1, value instanceof Enum<?> constant ? constant.name() : value);
      }
    }
    return statement;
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
