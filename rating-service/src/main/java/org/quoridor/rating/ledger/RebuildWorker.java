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
import org.quoridor.platform.db.Sql;
import org.quoridor.platform.db.Transactions;
import org.quoridor.platform.jobs.BackgroundJobs;
import org.quoridor.rating.glicko.RatingRules;
import org.quoridor.rating.leaderboard.RatingRepository;

/**
 * Runs the rebuilds that were asked for, oldest first, under a lease. If its replica dies, another
 * starts the rebuild again, which is safe because a replay always gives the same ratings. One that
 * is to be applied waits for {@link LedgerBackfill}, which writes the same lines.
 */
@Singleton
class RebuildWorker {
  private static final Logger LOG = Logger.getLogger(RebuildWorker.class);
  private static final Duration POLL = Duration.ofSeconds(1);
  private static final Duration LEASE = Duration.ofSeconds(15);

  private final BackgroundJobs.Trigger trigger = new BackgroundJobs.Trigger();
  private final RebuildService rebuilds;
  private final RatingRepository ratings;

  private final RatingRules rules;
  private final ObjectMapper json;
  private final Transactions transactions;
  private final Sql sql;
  private final ServerClock clock;
  private final UUID worker = UUID.randomUUID();
  private @Nullable RebuildRun run;
  private long runningJob;

  RebuildWorker(
      RebuildService rebuilds,
      RatingRepository ratings,
      RatingRules rules,
      ObjectMapper json,
      Transactions transactions,
      Sql sql,
      ServerClock clock) {
    this.rebuilds = rebuilds;
    this.ratings = ratings;

    this.rules = rules;
    this.json = json;
    this.transactions = transactions;
    this.sql = sql;
    this.clock = clock;
  }

  void start(@Observes StartupEvent event, BackgroundJobs jobs) {
    jobs.loop(POLL, "rebuilds", this::round, trigger);
  }

  private void round() {
    Optional<Long> oldest =
        sql.first(
            "select id from rebuilds where status = 'RUNNING' and not (apply and exists (select"
                + " from ledger_backfill)) order by id limit 1",
            row -> row.getLong(1));
    if (oldest.isEmpty()) {
      run = null;
      return;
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
      sql.run(
          "update rebuilds set status = 'FAILED', ended_at = ?, error = ? where id = ?",
          clock.now(),
          e.toString(),
          oldest.get());
    }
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
                  sql, rules, job.apply ? LedgerReplay.Mode.REWRITE : LedgerReplay.Mode.PREVIEW),
              ratings,
              rules,
              job.apply);
      runningJob = job.id;
      job.worker = worker;
      job.total =
          sql.number("select coalesce(max(id), 0) + (select count(*) from ratings) from ledger");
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
    trigger.fire();
  }
}
