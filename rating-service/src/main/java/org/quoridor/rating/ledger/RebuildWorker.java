package org.quoridor.rating.ledger;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.persistence.LockModeType;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;
import org.quoridor.platform.db.DatabaseErrors;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.db.Transactions;
import org.quoridor.platform.jobs.BackgroundJobs;
import org.quoridor.platform.jobs.Loop;
import org.quoridor.platform.jobs.LoopTiming;
import org.quoridor.rating.glicko.RatingRules;
import org.quoridor.rating.leaderboard.RatingRepository;

/**
 * Runs the rebuilds that were asked for, oldest first, under a lease. If its replica dies, another
 * starts the rebuild again, which is safe because a replay always gives the same ratings.
 */
@Singleton
class RebuildWorker implements Loop {
  private static final Logger LOG = Logger.getLogger(RebuildWorker.class);
  private static final Duration POLL = Duration.ofSeconds(1);
  private static final Duration LEASE = Duration.ofSeconds(15);
  private final RebuildRepository rebuilds;
  private final RatingRepository ratings;
  private final RatingRules rules;
  private final ObjectMapper json;
  private final Transactions transactions;
  private final ServerClock clock;
  private final UUID worker = UUID.randomUUID();
  private @Nullable RebuildRun run;
  private long runningJob;
  private final LedgerLineRepository ledger;

  RebuildWorker(
      RebuildRepository rebuilds,
      RatingRepository ratings,
      RatingRules rules,
      ObjectMapper json,
      Transactions transactions,
      ServerClock clock,
      LedgerLineRepository ledger) {
    this.rebuilds = rebuilds;
    this.ratings = ratings;

    this.rules = rules;
    this.json = json;
    this.transactions = transactions;
    this.clock = clock;
    this.ledger = ledger;
  }

  void start(@Observes StartupEvent event, BackgroundJobs jobs) {
    jobs.start("rebuilds", LoopTiming.every(POLL), this);
  }

  @Override
  public Due round() {
    Optional<Long> oldest = rebuilds.nextToRun();
    if (oldest.isEmpty()) {
      run = null;
      return Due.LATER;
    }
    try {
      transactions.run(() -> step(rebuilds.findById(oldest.get(), LockModeType.PESSIMISTIC_WRITE)));
    } catch (RuntimeException e) {
      // The run's in-memory state may be ahead of what was committed.
      run = null;
      if (DatabaseErrors.isTransient(e)) {
        throw e;
      }
      LOG.error("A rebuild of the ratings failed", e);
      transactions.run(
          () -> {
            RebuildEntity job = rebuilds.findById(oldest.get());
            job.status = RebuildEntity.Status.FAILED;
            job.endedAt = clock.now();
            job.error = e.toString();
          });
    }
    return run == null ? Due.SOON : Due.NOW;
  }

  private void step(RebuildEntity job) {
    boolean ours = worker.equals(job.worker);
    if (job.status != RebuildEntity.Status.RUNNING
        || (!ours && clock.now().isBefore(job.leasedUntil))) {
      run = null;
      return;
    }
    if (run == null || !ours || runningJob != job.id) {
      run =
          new RebuildRun(
              new LedgerReplay(
                  ledger, rules, job.apply ? LedgerReplay.Mode.REWRITE : LedgerReplay.Mode.PREVIEW),
              ratings,
              rules,
              job.apply);
      runningJob = job.id;
      job.worker = worker;
      job.total = rebuilds.workToDo();
    }
    run.step()
        .ifPresent(
            outcome -> {
              job.status = RebuildEntity.Status.DONE;
              job.endedAt = clock.now();
              job.outcome = json.valueToTree(outcome).toString();
            });
    job.done = run.done();
    job.leasedUntil = clock.now().plus(LEASE);
  }
}
