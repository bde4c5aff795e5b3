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
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import org.eclipse.microprofile.health.Readiness;
import org.quoridor.game.clock.MoveStorageHealth;
import org.quoridor.game.domain.Decision;
import org.quoridor.game.domain.GameEvent;
import org.quoridor.game.domain.GameState;
import org.quoridor.platform.db.DatabaseErrors;
import org.quoridor.platform.db.DedicatedConnection;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.db.Sql;
import org.quoridor.platform.db.Statements;
import org.quoridor.platform.db.Transactions;
import org.quoridor.platform.jobs.BackgroundJobs;
import org.quoridor.platform.jobs.Pace;

/**
 * Writes every change of a game, with its events, by group commit. Writes that arrive during one
 * commit go into the next, so a lone move is not delayed, and under load many share a disk flush.
 */
@Singleton
public class GameWriter {
  /**
   * Pass this as the executor if the calling thread may block. The result is then complete on
   * return.
   */
  public static final Executor CALLING_THREAD = Runnable::run;

  private static final int MAX_GROUP = 500;
  private static final Pace PACE =
      Pace.every(Duration.ofMillis(200)).batchingFor(Duration.ofMillis(5));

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
  private final ServerClock clock;
  private final BackgroundJobs jobs;
  private final MoveStorageHealth health;

  GameWriter(
      GameEventPublisher publisher,
      Sql pool,
      Transactions transactions,
      ServerClock clock,
      BackgroundJobs jobs,
      @Readiness MoveStorageHealth health,
      MeterRegistry metrics) {
    this.publisher = publisher;
    this.pool = pool;
    this.transactions = transactions;
    this.clock = clock;
    this.jobs = jobs;
    this.health = health;
    groupSizes = metrics.summary("quoridor.move.batch");
  }

  private enum Outcome {
    WRITTEN,
    CONFLICT,
    /** Nothing was written, and the change needs a transaction of its own. */
    WRITE_ALONE
  }

  private record Queued(GameWrite write, CompletableFuture<Outcome> outcome) {}

  void start(@Observes StartupEvent event) {
    jobs.loop(PACE, "game-writer", this::commitNext, trigger);
  }

  /**
   * Runs after the loop has stopped, so that nobody waits for a group that will never be written.
   */
  void stop(@Observes @Priority(Interceptor.Priority.LIBRARY_AFTER) ShutdownEvent event) {
    for (Queued next = queue.poll(); next != null; next = queue.poll()) {
      next.outcome().complete(Outcome.WRITE_ALONE);
    }
  }

  /** Stores a new game. False, with nothing written, if another table has its code. */
  public boolean insert(GameState game) {
    return commit(new GameWrite(null, game, Set.of(GameEvent.CREATED)), CALLING_THREAD).join();
  }

  /**
   * Completes with the game as stored, or with nothing if {@code before} is no longer the stored
   * version. After a failure it is unknown whether the change was stored.
   */
  public CompletableFuture<Optional<GameState>> update(
      GameState before, Decision.Changed change, Executor blocking) {
    GameWrite write = writeOf(before, change);
    return commit(write, blocking)
        .thenApply(written -> written ? Optional.of(write.after()) : Optional.empty());
  }

  /** Stores new games that have no code, in the caller's transaction. */
  public void insertAll(List<GameState> games) {
    writeOnPool(
        games.stream().map(game -> new GameWrite(null, game, Set.of(GameEvent.CREATED))).toList());
  }

  /**
   * Like {@link #update} for many games, in the caller's transaction. Returns the ids of those that
   * were written.
   */
  public List<UUID> updateAll(List<Map.Entry<GameState, Decision.Changed>> changes) {
    return writeOnPool(changes.stream().map(it -> writeOf(it.getKey(), it.getValue())).toList())
        .stream()
        .map(write -> write.after().id())
        .toList();
  }

  private GameWrite writeOf(GameState before, Decision.Changed change) {
    GameState after =
        change.events().contains(GameEvent.ENDED)
            ? change.game().endedAt(clock.now())
            : change.game();
    return new GameWrite(before, after, change.events());
  }

  private CompletableFuture<Boolean> commit(GameWrite write, Executor blocking) {
    if (transactions.active()) {
      return CompletableFuture.completedFuture(commitAlone(write));
    }
    Queued queued = new Queued(write, new CompletableFuture<>());
    queue.add(queued);
    trigger.fire();
    if (jobs.stopping() && queue.remove(queued)) {
      queued.outcome().complete(Outcome.WRITE_ALONE);
    }
    if (blocking.equals(CALLING_THREAD)) {
      queued.outcome().join();
    }
    return queued
        .outcome()
        .thenCompose(
            outcome ->
                outcome == Outcome.WRITE_ALONE
                    ? CompletableFuture.supplyAsync(() -> commitAlone(write), blocking)
                    : CompletableFuture.completedFuture(outcome == Outcome.WRITTEN));
  }

  private boolean commitAlone(GameWrite write) {
    return !writeOnPool(List.of(write)).isEmpty();
  }

  /** Writes on a pooled connection, in the caller's transaction if there is one. */
  private List<GameWrite> writeOnPool(List<GameWrite> writes) {
    return transactions.call(
        () -> {
          List<GameWrite> written = write(pool, writes);
          transactions.afterCommit(() -> written.forEach(publisher::committed));
          return written;
        });
  }

  private List<GameWrite> write(Statements transaction, List<GameWrite> writes) {
    List<GameWrite> written = GameStatements.run(transaction, writes);
    publisher.writeEvents(transaction, written);
    return written;
  }

  private void commitNext() {
    List<Queued> group = new ArrayList<>();
    if (queue.drainTo(group, MAX_GROUP) == MAX_GROUP) {
      trigger.fireForBacklog();
    }
    commitGroup(group);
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
      GameStatements.probe(connection);
      return List.of();
    }
    groupSizes.record(writes.size());
    // A group of only moves is one statement, which autocommits without an extra round trip.
    return writes.stream().allMatch(GameWrite::onlyMoves)
        ? write(connection, writes)
        : connection.inTransaction(() -> write(connection, writes));
  }
}
