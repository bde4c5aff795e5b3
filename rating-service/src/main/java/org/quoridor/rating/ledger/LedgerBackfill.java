package org.quoridor.rating.ledger;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.quoridor.platform.db.Transactions;
import org.quoridor.rating.glicko.RatingRules;

/**
 * Fills in the state that the first release's lines lack, by replaying them. After a restart it
 * begins again, and skips what is filled in.
 */
@Singleton
class LedgerBackfill {
  private static final int LINES_PER_STEP = 5000;

  private @Nullable LedgerReplay replay;
  private boolean done;
  private final RatingRules rules;
  private final Transactions transactions;
  private final LedgerLineRepository ledger;
  private final BackfillRepository backfills;

  LedgerBackfill(
      RatingRules rules,
      Transactions transactions,
      LedgerLineRepository ledger,
      BackfillRepository backfills) {
    this.rules = rules;
    this.transactions = transactions;
    this.ledger = ledger;
    this.backfills = backfills;
  }

  @Scheduled(
      identity = "ledger-backfill",
      every = "1s",
      concurrentExecution = SKIP,
      skipExecutionIf = Scheduled.ApplicationNotRunning.class)
  void tick() {
    done = done || step();
  }

  /** Returns whether all is done. */
  boolean step() {
    LedgerReplay run =
        Objects.requireNonNullElseGet(
            replay, () -> new LedgerReplay(ledger, rules, LedgerReplay.Mode.FILL_IN));
    // If the transaction fails, the replay is ahead of what is stored, and must not be used again.
    replay = null;
    boolean finished = transactions.call(() -> advance(run));
    replay = finished ? null : run;
    return finished;
  }

  private boolean advance(LedgerReplay run) {
    Optional<Long> last = backfills.lockLastLine();
    if (last.isEmpty()) {
      return true;
    }
    boolean finished = run.next(last.get(), LINES_PER_STEP).isEmpty() || run.lastId() >= last.get();
    if (finished) {
      backfills.finishLedger();
    }
    return finished;
  }
}
