package org.quoridor.platform.db;

import jakarta.inject.Singleton;
import java.sql.SQLException;
import javax.sql.DataSource;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.HandleCallback;
import org.jdbi.v3.core.Jdbi;

/**
 * SQL on the connection pool. A statement joins the current transaction, or else commits by itself.
 */
@Singleton
public class Sql extends Statements {

  private final Jdbi jdbi;

  Sql(DataSource pool) {
    jdbi = jdbi(pool::getConnection);
  }

  @Override
  <T> T withHandle(HandleCallback<T, SQLException> work) throws SQLException {
    try (Handle handle = jdbi.open()) {
      return work.withHandle(handle);
    }
  }
}
