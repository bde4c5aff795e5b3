package org.quoridor.platform.db;

import io.quarkus.narayana.jta.QuarkusTransaction;
import jakarta.inject.Singleton;
import jakarta.transaction.Status;
import jakarta.transaction.Synchronization;
import jakarta.transaction.TransactionSynchronizationRegistry;
import java.util.concurrent.Callable;

/** Runs work in a transaction, and defers in-memory effects until it commits. */
@Singleton
public class Transactions {
  private final TransactionSynchronizationRegistry registry;

  Transactions(TransactionSynchronizationRegistry registry) {
    this.registry = registry;
  }

  /** Joins the current transaction, or starts one. */
  public <T> T call(Callable<T> work) {
    return QuarkusTransaction.joiningExisting().call(work);
  }

  public void run(Runnable work) {
    QuarkusTransaction.joiningExisting().run(work);
  }

  public boolean active() {
    return registry.getTransactionStatus() != Status.STATUS_NO_TRANSACTION;
  }

  /** Runs the action if the current transaction commits, or at once outside of one. */
  public void afterCommit(Runnable action) {
    if (!active()) {
      action.run();
      return;
    }
    registry.registerInterposedSynchronization(
        new Synchronization() {
          @Override
          public void beforeCompletion() {}

          @Override
          public void afterCompletion(int status) {
            if (status == Status.STATUS_COMMITTED) {
              action.run();
            }
          }
        });
  }
}
