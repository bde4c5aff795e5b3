package org.quoridor.platform.db;

import java.sql.SQLException;
import java.util.UUID;
import org.jdbi.v3.core.ConnectionFactory;
import org.jdbi.v3.core.HandleCallback;
import org.jdbi.v3.core.Handles;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.jdbi.v3.core.statement.StatementExceptions;
import org.jdbi.v3.core.statement.StatementExceptions.MessageRendering;
import org.jdbi.v3.core.statement.TemplateEngine;

/** Runs SQL through Jdbi. A subclass provides the connection. */
public abstract class Statements {
  /** A statement whose parameters are written {@code :name}. Only repositories may call this. */
  public NamedStatement statement(String text) {
    return new NamedStatement(this, text);
  }

  /** Runs the work. An SQLException becomes the cause of an IllegalStateException. */
  final <T> T use(HandleCallback<T, SQLException> work) {
    try {
      return withHandle(work);
    } catch (SQLException e) {
      throw failure(e);
    } catch (JdbiException e) {
      throw e.getCause() instanceof SQLException cause ? failure(cause) : e;
    }
  }

  abstract <T> T withHandle(HandleCallback<T, SQLException> work) throws SQLException;

  IllegalStateException failure(SQLException cause) {
    return new IllegalStateException(cause);
  }

  static Jdbi jdbi(ConnectionFactory connections) {
    Jdbi jdbi = Jdbi.create(connections).setTemplateEngine(TemplateEngine.NOP);
    // Parameters hold hashes and keys, which must stay out of the log.
    jdbi.getConfig(StatementExceptions.class).setMessageRendering(MessageRendering.NONE);
    // Transactions are begun and ended outside Jdbi.
    jdbi.getConfig(Handles.class).setForceEndTransactions(false);
    return jdbi.registerColumnMapper(
        UUID.class, (row, column, context) -> row.getObject(column, UUID.class));
  }
}
