package org.quoridor.workbench.client;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.quoridor.cli.OperatorError;
import org.quoridor.postgres.Login;

/** Reads and writes a stack's tables directly, to check what is stored or to fill them. */
public final class DatabaseClient {
  private final Login owner;

  /** Statements that run before each query and are then rolled back; empty for none. */
  private final String uncommitted;

  public DatabaseClient(Login owner) {
    this(owner, "");
  }

  private DatabaseClient(Login owner, String uncommitted) {
    this.owner = owner;
    this.uncommitted = uncommitted;
  }

  /** A view of the database as it would be after the statements, which are never committed. */
  public DatabaseClient withUncommitted(String statements) {
    return new DatabaseClient(owner, statements);
  }

  /** The rows of a query, each column as text; null is {@code "null"}. */
  public List<List<String>> rows(String query) {
    try (Connection connection = owner.connect();
        Statement statement = connection.createStatement()) {
      if (!uncommitted.isEmpty()) {
        connection.setAutoCommit(false);
        statement.execute(uncommitted);
      }
      List<List<String>> rows = new ArrayList<>();
      if (statement.execute(query)) {
        ResultSet row = statement.getResultSet();
        while (row.next()) {
          List<String> columns = new ArrayList<>();
          for (int column = 1; column <= row.getMetaData().getColumnCount(); column++) {
            columns.add(String.valueOf(row.getString(column)));
          }
          rows.add(columns);
        }
      }
      return rows;
    } catch (SQLException e) {
      throw new OperatorError("A query failed: " + e.getMessage(), e);
    }
  }

  public List<String> column(String query) {
    return rows(query).stream().map(row -> row.get(0)).toList();
  }

  public long number(String query) {
    return Long.parseLong(column(query).get(0));
  }

  public void run(String statements) {
    rows(statements);
  }

  /**
   * Bulk-loads rows with a script, and settles the database so that no maintenance runs during a
   * measurement.
   */
  public void fill(String script) {
    run(script);
    run("vacuum analyze");
    run("checkpoint");
  }

  /** The moves of those of the games that are stored, by id. */
  public Map<String, List<String>> moves(Stream<String> games) {
    return rows(
            "select id, moves from game.games where id = any('{"
                + games.collect(Collectors.joining(","))
                + "}')")
        .stream()
        .collect(
            Collectors.toMap(
                row -> row.get(0),
                row -> row.get(1).isEmpty() ? List.of() : List.of(row.get(1).split(" "))));
  }
}
