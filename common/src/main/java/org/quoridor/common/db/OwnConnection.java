package org.quoridor.common.db;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.eclipse.microprofile.config.Config;
import org.eclipse.microprofile.config.ConfigProvider;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** A connection outside the pool, for one thread at a time. It reconnects after a failure. */
public final class OwnConnection {
  private static final Logger LOG = Logger.getLogger(OwnConnection.class);

  private final String firstStatement;
  private @Nullable Connection connection;

  /** The statement is run on each new connection. */
  public OwnConnection(String firstStatement) {
    this.firstStatement = firstStatement;
  }

  /** Work on the connection. */
  public interface Work<T> {
    T run(Connection connection) throws SQLException;
  }

  public <T> T use(Work<T> work) {
    try {
      if (connection == null) {
        connection = connect();
        try (Statement statement = connection.createStatement()) {
          statement.execute(firstStatement);
        }
      }
      return work.run(connection);
    } catch (SQLException e) {
      discard();
      throw new IllegalStateException(e);
    }
  }

  /** The rows of a query, with parameters as {@link Sql} takes them. */
  public <T> List<T> list(String query, Sql.Reader<T> reader, @Nullable Object... values) {
    return use(open -> Sql.list(open, query, reader, values));
  }

  private static Connection connect() throws SQLException {
    Config config = ConfigProvider.getConfig();
    Properties properties = new Properties();
    properties.putAll(
        Map.of(
            "user",
            config.getValue("quarkus.datasource.username", String.class),
            "password",
            config.getOptionalValue("quarkus.datasource.password", String.class).orElse(""),
            "currentSchema",
            config.getValue("quoridor.service", String.class),
            "targetServerType",
            "primary",
            "connectTimeout",
            "2",
            "socketTimeout",
            "2"));
    return DriverManager.getConnection(
        config.getValue("quarkus.datasource.jdbc.url", String.class), properties);
  }

  private void discard() {
    try {
      if (connection != null) {
        connection.close();
      }
    } catch (SQLException e) {
      LOG.debug("A broken connection did not close", e);
    }
    connection = null;
  }
}
