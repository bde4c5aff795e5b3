package org.quoridor.platform.db;

import io.quarkus.narayana.jta.QuarkusTransaction;
import jakarta.inject.Singleton;
import jakarta.transaction.Status;
import jakarta.transaction.Synchronization;
import jakarta.transaction.TransactionSynchronizationRegistry;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.jboss.logging.Logger;

/** Runs work in a transaction, and defers in-memory effects until it commits. */
@Singleton
public class Transactions {
  private static final Logger LOG = Logger.getLogger(Transactions.class);

  private final TransactionSynchronizationRegistry registry;
  private final Sql sql;

  Transactions(TransactionSynchronizationRegistry registry, Sql sql) {
    this.registry = registry;
    this.sql = sql;
  }

  /** Joins the current transaction, or starts one. */
  public <T> T call(Callable<T> work) {
    return QuarkusTransaction.joiningExisting().call(work);
  }

  public void run(Runnable work) {
    QuarkusTransaction.joiningExisting().run(work);
  }

  /**
   * Runs the work in a transaction whose queries all read one snapshot. Call it before any other
   * query.
   */
  public <T> T inSnapshot(Callable<T> work) {
    return call(
        () -> {
          sql.statement("set transaction isolation level repeatable read").run();
          return work.call();
        });
  }

  /** Lifts the time limit on statements for the rest of the current transaction. */
  public void disableTimeouts() {
    sql.use(
        handle -> {
          // NetworkTimeoutRestorer resets this timeout for the next borrower.
          handle.getConnection().setNetworkTimeout(Runnable::run, 0);
          return handle.execute("set local lock_timeout = 0; set local statement_timeout = 0");
        });
  }

  public boolean active() {
    return registry.getTransactionStatus() != Status.STATUS_NO_TRANSACTION;
  }

  /**
   * Runs the action if the current transaction commits, after those added before it. Outside of
   * one, runs it at once.
   */
  public void afterCommit(Runnable action) {
    if (!active()) {
      action.run();
      return;
    }
    synchronization(AfterCommit.class, () -> new AfterCommit(new ArrayList<>()))
        .actions()
        .add(action);
  }

  /**
   * Runs the action if the current transaction's commit is tried and fails. It may have taken
   * effect even so.
   */
  public void afterFailedCommit(Runnable action) {
    registry.registerInterposedSynchronization(new AfterFailedCommit(action));
  }

  private static final class AfterFailedCommit implements Synchronization {
    private final Runnable action;
    private boolean committing;

    AfterFailedCommit(Runnable action) {
      this.action = action;
    }

    /** A rollback skips this. */
    @Override
    public void beforeCompletion() {
      committing = true;
    }

    @Override
    public void afterCompletion(int status) {
      if (committing && status != Status.STATUS_COMMITTED) {
        action.run();
      }
    }
  }

  /** The current transaction's one synchronization of a type, which is registered on first use. */
  public <T extends Synchronization> T synchronization(Class<T> type, Supplier<T> create) {
    T found = type.cast(registry.getResource(type));
    if (found == null) {
      found = create.get();
      registry.putResource(type, found);
      registry.registerInterposedSynchronization(found);
    }
    return found;
  }

  /** One synchronization for all actions, because Narayana completes several in reverse order. */
  private record AfterCommit(List<Runnable> actions) implements Synchronization {
    @Override
    public void beforeCompletion() {}

    @Override
    public void afterCompletion(int status) {
      if (status != Status.STATUS_COMMITTED) {
        return;
      }
      for (Runnable action : actions) {
        try {
          action.run();
        } catch (RuntimeException e) {
          LOG.error("An action after a commit failed", e);
        }
      }
    }
  }
}
