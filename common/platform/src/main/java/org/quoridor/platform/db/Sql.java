package org.quoridor.platform.db;

import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.Optional;
import java.util.UUID;
import javax.sql.DataSource;

/**
 * Plain SQL on the connection pool, for upserts, locks and hot paths, where an entity would cost
 * round trips. A statement joins the current transaction, or else commits by itself.
 */
@Singleton
public class Sql extends Statements {
  /**
   * An array parameter of ids, as the table {@code wanted (id)}. The subquery hides its length from
   * the planner, which would otherwise replan the statement for each array.
   */
  public static final String WANTED_IDS = "unnest((select ?::uuid[])) as wanted (id)";

  private final DataSource pool;

  Sql(DataSource pool) {
    this.pool = pool;
  }

  @Override
  public <T> T use(Work<T> work) {
    try (Connection connection = pool.getConnection()) {
      return work.run(connection);
    } catch (SQLException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Takes an advisory lock, shared by all replicas, until the current transaction ends. */
  public void lock(String name) {
    run("select pg_advisory_xact_lock(hashtextextended(current_schema() || ?, 0))", name);
  }

  /** Lifts the time limit on statements for the rest of the current transaction. */
  public void disableTimeouts() {
    run("set local lock_timeout = 0; set local statement_timeout = 0");
    // NetworkTimeoutRestorer resets this timeout for the next borrower.
    use(
        connection -> {
          connection.setNetworkTimeout(Runnable::run, 0);
          return true;
        });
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
