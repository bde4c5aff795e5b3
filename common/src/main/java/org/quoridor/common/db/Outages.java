package org.quoridor.common.db;

import io.quarkus.narayana.jta.QuarkusTransactionException;
import jakarta.transaction.RollbackException;
import java.sql.SQLException;
import java.util.List;

/** Tells a database that is away or busy from work that is itself at fault. */
public final class Outages {
  /**
   * SQLSTATE classes and codes: connection, rollback for a retry, resources such as disk space,
   * lock timeout, shutdown or statement timeout, system, idle transaction, read-only.
   */
  private static final List<String> PASSING_STATES =
      List.of("08", "40", "53", "55P03", "57", "58", "25P03", "25006");

  private Outages() {}

  /** Whether the same work could succeed later, unchanged. */
  public static boolean explain(Throwable failure) {
    boolean inCommit = false;
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof SQLException sql) {
        // The pool's own errors, such as a wait for a connection that timed out, have no state.
        String state = sql.getSQLState();
        return state == null || PASSING_STATES.stream().anyMatch(state::startsWith);
      }
      inCommit = cause instanceof RollbackException || cause instanceof QuarkusTransactionException;
      if (List.of(cause.getSuppressed()).stream().anyMatch(Outages::explain)) {
        return true;
      }
    }
    // A commit that failed with no cause of ours behind it: the connection went.
    return inCommit;
  }
}
