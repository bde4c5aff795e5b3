package org.quoridor.platform.db;

import io.agroal.api.AgroalPoolInterceptor;
import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.SQLException;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jboss.logging.Logger;

/** Resets the network timeout of each borrowed connection, which Agroal does not do itself. */
@Singleton
class NetworkTimeoutRestorer implements AgroalPoolInterceptor {
  private final int millis;

  NetworkTimeoutRestorer(
      @ConfigProperty(name = "quarkus.datasource.jdbc.additional-jdbc-properties.socketTimeout")
          int seconds) {
    millis = seconds * 1000;
  }

  @Override
  public void onConnectionAcquire(Connection connection) {
    try {
      connection.setNetworkTimeout(Runnable::run, millis);
    } catch (SQLException closed) {
      // The borrower's first statement reports it, and the pool then discards the connection.
      Logger.getLogger(NetworkTimeoutRestorer.class).debug("A pooled connection is closed", closed);
    }
  }
}
