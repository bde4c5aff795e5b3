package org.quoridor.rating.ledger;

import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.quoridor.platform.db.Transactions;
import org.quoridor.platform.jobs.BackgroundJobs;
import org.quoridor.platform.jobs.Loop;
import org.quoridor.platform.jobs.LoopTiming;
import org.quoridor.rating.glicko.RatingRules;

/**
 * Fills in the state that the first release's lines lack, by replaying them. After a restart it
 * begins again, and skips what is filled in.
 */
@Singleton
class LedgerBackfill implements Loop {
  private static final int LINES_PER_STEP = 5000;

  private @Nullable LedgerReplay replay;
  private boolean finished;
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

  void start(@Observes StartupEvent event, BackgroundJobs jobs) {
    jobs.start("ledger-backfill", LoopTiming.every(Duration.ofSeconds(1)), this);
  }

  @Override
  public Due round() {
    if (finished) {
      return Due.LATER;
    }
    LedgerReplay run =
        Objects.requireNonNullElseGet(
            replay, () -> new LedgerReplay(ledger, rules, LedgerReplay.Mode.FILL_IN));
    // If the transaction fails, the replay is ahead of what is stored, and must not be used again.
    replay = null;
    finished = transactions.call(() -> advance(run));
    replay = finished ? null : run;
    return Due.soonIf(!finished);
  }

  private boolean advance(LedgerReplay run) {
    Optional<Long> last = backfills.lockLastLine();
    if (last.isEmpty()) {
      return true;
    }
    boolean atEnd = run.next(last.get(), LINES_PER_STEP).isEmpty() || run.lastId() >= last.get();
    if (atEnd) {
      backfills.finishLedger();
    }
    return atEnd;
  }
}
