package org.quoridor.platform.db;

import io.quarkus.narayana.jta.QuarkusTransactionException;
import jakarta.transaction.RollbackException;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Distinguishes transient database failures from errors in the work itself. */
public final class DatabaseErrors {
  public static final String LOCK_TIMEOUT = "55P03";
  public static final String STATEMENT_TIMEOUT = "57014";

  /**
   * SQLSTATE classes and codes: connection, rollback for a retry, resources such as disk space,
   * lock timeout, shutdown or statement timeout, system, idle transaction, read-only.
   */
  private static final List<String> TRANSIENT_STATES =
      List.of("08", "40", "53", LOCK_TIMEOUT, "57", "58", "25P03", "25006");

  private DatabaseErrors() {}

  /** Whether the database was there, but a statement ran out of time. */
  public static boolean isStatementTimeout(Throwable failure) {
    return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
        .anyMatch(
            cause ->
                cause instanceof SQLException sql && STATEMENT_TIMEOUT.equals(sql.getSQLState()));
  }

  /** Whether a retry of the same work could succeed. */
  public static boolean isTransient(Throwable failure) {
    boolean inCommit = false;
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof SQLException sql) {
        // The pool's own errors, such as a wait for a connection that timed out, have no state.
        String state = sql.getSQLState();
        return state == null || TRANSIENT_STATES.stream().anyMatch(state::startsWith);
      }
      inCommit = cause instanceof RollbackException || cause instanceof QuarkusTransactionException;
      if (List.of(cause.getSuppressed()).stream().anyMatch(DatabaseErrors::isTransient)) {
        return true;
      }
    }
    // A commit that failed with no other cause means that the connection was lost.
    return inCommit;
  }
}
