package org.quoridor.workbench.stack;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.quoridor.postgres.Login;
import org.quoridor.postgres.OperatorError;

/** Reads and writes a stack's tables directly, to check what is stored or to fill them. */
public final class Tables {
  private final Login owner;

  /** Statements that every query sees the effect of, and that are never committed. */
  private final Optional<String> supposed;

  public Tables(Login owner) {
    this(owner, Optional.empty());
  }

  private Tables(Login owner, Optional<String> supposed) {
    this.owner = owner;
    this.supposed = supposed;
  }

  /** The tables as they would be after the statements. Nobody else sees any change. */
  public Tables supposing(String statements) {
    return new Tables(owner, Optional.of(statements));
  }

  /** The rows of a query, each column as text; null is {@code "null"}. */
  public List<List<String>> rows(String query) {
    try (Connection connection = owner.connect();
        Statement statement = connection.createStatement()) {
      if (supposed.isPresent()) {
        connection.setAutoCommit(false);
        statement.execute(supposed.get());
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
