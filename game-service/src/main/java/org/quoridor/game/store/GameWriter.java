package org.quoridor.game.store;

import io.micrometer.core.instrument.DistributionSummary;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.interceptor.Interceptor;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ScheduledExecutorService;
import org.eclipse.microprofile.health.Readiness;
import org.quoridor.game.clock.MoveStorageHealth;
import org.quoridor.game.domain.GameHappenings;
import org.quoridor.platform.db.DatabaseErrors;
import org.quoridor.platform.db.DedicatedConnection;
import org.quoridor.platform.db.Sql;
import org.quoridor.platform.db.Statements;
import org.quoridor.platform.db.Transactions;
import org.quoridor.platform.jobs.BackgroundJobs;
import org.quoridor.platform.jobs.Loop;
import org.quoridor.platform.jobs.LoopTiming;
import org.quoridor.platform.replicas.ReplicaChannel;

/**
 * Writes every change of a game, with its events. The caller chooses between a group commit and a
 * transaction. Writes that arrive during one group commit go into the next, so a lone move is not
 * delayed, and under load many share a disk flush.
 *
 * <p>A write has no effect if its game's version is no longer the stored one, or if another table
 * has a new game's code. After a failure it is unknown whether it was stored.
 */
@Singleton
public class GameWriter {

  private static final int MAX_GROUP = 500;
  private static final LoopTiming TIMING =
      LoopTiming.every(Duration.ofMillis(200)).batchingFor(Duration.ofMillis(5));

  /** Forces index scans, so that a plan cached while the table was small does not scan it later. */
  private static final String SETTINGS =
      """
      set plan_cache_mode = force_generic_plan; set enable_seqscan = off; set enable_hashjoin = off;
      set enable_mergejoin = off; set enable_bitmapscan = off; set lock_timeout = '50ms'
      """;

  private final BlockingQueue<Queued> queue = new LinkedBlockingQueue<>();
  private final BackgroundJobs.Trigger trigger = new BackgroundJobs.Trigger();
  private final DedicatedConnection connection = new DedicatedConnection(SETTINGS);
  private final DistributionSummary groupSizes;
  private final GameEventPublisher publisher;
  private final Sql pool;
  private final Transactions transactions;
  private final BackgroundJobs jobs;
  private final MoveStorageHealth health;
  private final ScheduledExecutorService workers;
  private final ReplicaChannel replicas;

  GameWriter(
      GameEventPublisher publisher,
      Sql pool,
      Transactions transactions,
      BackgroundJobs jobs,
      @Readiness MoveStorageHealth health,
      MeterRegistry metrics,
      ScheduledExecutorService workers,
      ReplicaChannel replicas) {
    this.publisher = publisher;
    this.pool = pool;
    this.transactions = transactions;
    this.jobs = jobs;
    this.health = health;
    groupSizes = metrics.summary("quoridor.move.batch");
    this.workers = workers;
    this.replicas = replicas;
  }

  private enum Outcome {
    WRITTEN,
    CONFLICT,
    /** Nothing was written, and the change needs a transaction of its own. */
    WRITE_ALONE
  }

  private record Queued(GameWrite write, CompletableFuture<Outcome> outcome) {}

  void start(@Observes StartupEvent event) {
    jobs.start("game-writer", TIMING, this::commitNext, trigger);
  }

  /**
   * Runs after the loop has stopped, so that nobody waits for a group that will never be written.
   */
  void stop(@Observes @Priority(Interceptor.Priority.LIBRARY_AFTER) ShutdownEvent event) {
    for (Queued next = queue.poll(); next != null; next = queue.poll()) {
      next.outcome().complete(Outcome.WRITE_ALONE);
    }
  }

  /** Waits for a group commit, and returns whether the write took effect. */
  public boolean commitInGroup(GameWrite write) {
    Outcome outcome = enqueue(write).join();
    return outcome == Outcome.WRITE_ALONE ? commitAlone(write) : outcome == Outcome.WRITTEN;
  }

  /** Like {@link #commitInGroup}, without blocking. */
  public CompletableFuture<Boolean> commitInGroupAsync(GameWrite write) {
    return enqueue(write)
        .thenCompose(
            outcome ->
                outcome == Outcome.WRITE_ALONE
                    ? CompletableFuture.supplyAsync(() -> commitAlone(write), workers)
                    : CompletableFuture.completedFuture(outcome == Outcome.WRITTEN));
  }

  /**
   * Writes in the caller's transaction, or else in a new one, and returns the writes that took
   * effect.
   */
  public List<GameWrite> writeInTransaction(List<GameWrite> writes) {
    return transactions.call(
        () -> {
          List<GameWrite> written = write(pool, writes);
          transactions.afterCommit(() -> written.forEach(publisher::committed));
          transactions.afterFailedCommit(replicas::reportGap);
          return written;
        });
  }

  private CompletableFuture<Outcome> enqueue(GameWrite write) {
    if (transactions.active()) {
      throw new IllegalStateException("A group commit cannot be part of the caller's transaction");
    }
    Queued queued = new Queued(write, new CompletableFuture<>());
    queue.add(queued);
    trigger.fire();
    if (jobs.stopping() && queue.remove(queued)) {
      queued.outcome().complete(Outcome.WRITE_ALONE);
    }
    return queued.outcome();
  }

  private boolean commitAlone(GameWrite write) {
    return !writeInTransaction(List.of(write)).isEmpty();
  }

  private List<GameWrite> write(Statements transaction, List<GameWrite> writes) {
    List<GameWrite> written = GameWriteRepository.write(transaction, writes);
    publisher.writeEvents(transaction, written);
    return written;
  }

  private Loop.Due commitNext() {
    List<Queued> group = new ArrayList<>();
    queue.drainTo(group, MAX_GROUP);
    commitGroup(group);
    return group.size() == MAX_GROUP ? Loop.Due.NOW : Loop.Due.LATER;
  }

  /** An empty group checks that moves can be written. */
  private void commitGroup(List<Queued> group) {
    Set<GameWrite> written = Collections.newSetFromMap(new IdentityHashMap<>());
    try {
      written.addAll(writeGroup(group.stream().map(Queued::write).toList()));
      health.report(true);
    } catch (RuntimeException e) {
      // A locked or invalid game must not block the others, so retry each write separately.
      boolean locked =
          e.getCause() instanceof SQLException sql
              && DatabaseErrors.LOCK_TIMEOUT.equals(sql.getSQLState());
      if (!group.isEmpty() && (locked || !DatabaseErrors.isTransient(e))) {
        group.forEach(queued -> queued.outcome().complete(Outcome.WRITE_ALONE));
        commitGroup(List.of());
        return;
      }
      health.report(false);
      if (!group.isEmpty()) {
        replicas.reportGap();
      }
      group.forEach(queued -> queued.outcome().completeExceptionally(e));
      throw e;
    }
    for (Queued queued : group) {
      boolean done = written.contains(queued.write());
      if (done) {
        publisher.committed(queued.write());
      }
      queued.outcome().complete(done ? Outcome.WRITTEN : Outcome.CONFLICT);
    }
  }

  private List<GameWrite> writeGroup(List<GameWrite> writes) {
    if (writes.isEmpty()) {
      GameWriteRepository.probe(connection);
      return List.of();
    }
    groupSizes.record(writes.size());
    // A group of only live moves is one statement, which autocommits without an extra round trip.
    return writes.stream()
            .allMatch(write -> write.onlyMoves() && !GameHappenings.tellsOfTurns(write.after()))
        ? write(connection, writes)
        : connection.inTransaction(() -> write(connection, writes));
  }
}
