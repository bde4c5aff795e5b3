package org.quoridor.platform.db;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Map;
import java.util.Properties;
import java.util.function.Supplier;
import org.eclipse.microprofile.config.Config;
import org.eclipse.microprofile.config.ConfigProvider;
import org.jboss.logging.Logger;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.HandleCallback;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.jspecify.annotations.Nullable;

/** A connection outside the pool, for one thread at a time. It reconnects after a failure. */
public final class DedicatedConnection extends Statements {
  private static final Logger LOG = Logger.getLogger(DedicatedConnection.class);

  /** As for the pool: a hung service must not keep its locks, or hold back vacuum, for ever. */
  private static final String SESSION = "set idle_in_transaction_session_timeout = '60s'";

  private final String firstStatement;
  private final Jdbi jdbi = jdbi(DedicatedConnection::connect);
  private @Nullable Handle open;

  /** The statement is run on each new connection. */
  public DedicatedConnection(String firstStatement) {
    this.firstStatement = firstStatement;
  }

  @Override
  <T> T withHandle(HandleCallback<T, SQLException> work) throws SQLException {
    if (open == null) {
      open = jdbi.open();
      open.execute(SESSION + "; " + firstStatement);
    }
    return work.withHandle(open);
  }

  @Override
  IllegalStateException failure(SQLException cause) {
    if (!DatabaseErrors.LOCK_TIMEOUT.equals(cause.getSQLState())) {
      discard();
    }
    return super.failure(cause);
  }

  /** Runs the work's statements in one transaction. */
  public <T> T inTransaction(Supplier<T> work) {
    return use(
        handle -> {
          Connection connection = handle.getConnection();
          connection.setAutoCommit(false);
          try {
            T result = work.get();
            // This commits.
            connection.setAutoCommit(true);
            return result;
          } catch (RuntimeException | Error e) {
            if (!connection.isClosed()) {
              connection.rollback();
              connection.setAutoCommit(true);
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
      if (open != null) {
        open.close();
      }
    } catch (JdbiException e) {
      LOG.debug("A broken connection did not close", e);
    }
    open = null;
  }
}
