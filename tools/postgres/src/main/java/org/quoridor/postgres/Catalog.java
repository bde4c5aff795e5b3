package org.quoridor.postgres;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.IOUtils;

/** What a schema holds, read from PostgreSQL's catalog. */
record Catalog(Connection connection, String schema) {
  /** Its tables, each with the schema's name and quoted for SQL. */
  List<String> tables() throws SQLException {
    return column(
        "select format('%I.%I', schemaname, tablename) from pg_tables where schemaname = ?"
            + " order by 1");
  }

  /** The migrations that Flyway has applied to it. */
  List<String> migrations() throws SQLException {
    String history = schema + ".flyway_schema_history";
    return tables().contains(history)
        ? firstColumn("select script from " + history + " where success")
        : List.of();
  }

  /** Statements that make its empty tables. */
  List<String> beforeRows() throws SQLException, IOException {
    return column(resource("before-rows.sql"));
  }

  /** Statements that set its sequences, and add its constraints, indexes and triggers. */
  List<String> afterRows() throws SQLException, IOException {
    List<String> statements =
        column(
            "select format('select setval(%L, %s)', format('%I.%I', schemaname, sequencename),"
                + " last_value) from pg_sequences where schemaname = ? and last_value is not null");
    statements.addAll(column(resource("after-rows.sql")));
    return statements;
  }

  /** The objects that those statements would not make, such as views and types. */
  List<String> unsupported() throws SQLException, IOException {
    return column(resource("unsupported.sql"));
  }

  /** The first column of a query that takes the schema's name. */
  private List<String> column(String query) throws SQLException {
    return firstColumn(query, schema);
  }

  private List<String> firstColumn(String query, String... parameters) throws SQLException {
    try (PreparedStatement statement = connection.prepareStatement(query)) {
      for (int i = 0; i < parameters.length; i++) {
        statement.setString(i + 1, parameters[i]);
      }
      List<String> values = new ArrayList<>();
      try (ResultSet row = statement.executeQuery()) {
        while (row.next()) {
          values.add(row.getString(1));
        }
      }
      return values;
    }
  }

  private static String resource(String name) throws IOException {
    return IOUtils.resourceToString("/org/quoridor/postgres/" + name, StandardCharsets.UTF_8);
  }
}
