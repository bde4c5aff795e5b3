package org.quoridor.platform.db;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Runs single SQL statements. A subclass provides the connection. */
public abstract class Statements {
  /** Work on a connection. */
  public interface Work<T> {
    T run(Connection connection) throws SQLException;
  }

  /** Maps the current row to a value. */
  public interface Reader<T> {
    T read(ResultSet row) throws SQLException;
  }

  /** Runs the work. An SQLException becomes the cause of an IllegalStateException. */
  public abstract <T> T use(Work<T> work);

  public <T> List<T> list(String query, Reader<T> reader, @Nullable Object... values) {
    return use(
        connection -> {
          try (PreparedStatement statement = prepare(connection, query, values);
              ResultSet rows = statement.executeQuery()) {
            List<T> found = new ArrayList<>();
            while (rows.next()) {
              found.add(reader.read(rows));
            }
            return found;
          }
        });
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
    return use(
        connection -> {
          try (PreparedStatement statement = prepare(connection, command, values)) {
            statement.execute();
            return statement.getUpdateCount();
          }
        });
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
}
