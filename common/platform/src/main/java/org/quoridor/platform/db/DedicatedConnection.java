package org.quoridor.platform.db;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;
import java.util.Properties;
import java.util.function.Supplier;
import org.eclipse.microprofile.config.Config;
import org.eclipse.microprofile.config.ConfigProvider;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** A connection outside the pool, for one thread at a time. It reconnects after a failure. */
public final class DedicatedConnection extends Statements {
  private static final Logger LOG = Logger.getLogger(DedicatedConnection.class);

  /** As for the pool: a hung service must not keep its locks, or hold back vacuum, for ever. */
  private static final String SESSION = "set idle_in_transaction_session_timeout = '60s'";

  private final String firstStatement;
  private @Nullable Connection connection;

  /** The statement is run on each new connection. */
  public DedicatedConnection(String firstStatement) {
    this.firstStatement = firstStatement;
  }

  @Override
  public <T> T use(Work<T> work) {
    try {
      if (connection == null) {
        connection = connect();
        try (Statement statement = connection.createStatement()) {
          statement.execute(SESSION);
          statement.execute(firstStatement);
        }
      }
      return work.run(connection);
    } catch (SQLException e) {
      if (!DatabaseErrors.LOCK_TIMEOUT.equals(e.getSQLState())) {
        discard();
      }
      throw new IllegalStateException(e);
    }
  }

  /** Runs the work's statements in one transaction. */
  public <T> T inTransaction(Supplier<T> work) {
    return use(
        open -> {
          open.setAutoCommit(false);
          try {
            T result = work.get();
            // This commits.
            open.setAutoCommit(true);
            return result;
          } catch (RuntimeException | Error e) {
            if (!open.isClosed()) {
              open.rollback();
              open.setAutoCommit(true);
            }
            throw e;
          }
        });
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
            // The server's detail on an error can quote a row.
            "logServerErrorDetail",
            "false",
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
