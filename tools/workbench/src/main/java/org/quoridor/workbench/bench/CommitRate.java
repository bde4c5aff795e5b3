package org.quoridor.workbench.bench;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.quoridor.cli.OperatorError;
import org.quoridor.postgres.Login;

/** The database's baseline: durable single-row updates a second, from 32 connections. */
final class CommitRate {
  private static final int CONNECTIONS = 32;
  private static final int ROWS = 10_000;
  private static final Duration WARM_UP = Duration.ofSeconds(2);

  private CommitRate() {}

  static double measure(BenchContext bench, Duration length) {
    BenchContext.check(
        bench
            .tables
            .column("select current_setting('fsync') || current_setting('synchronous_commit')")
            .equals(List.of("onon")),
        "commits are not durable");
    bench.tables.run(
        "create table counters (id int primary key, n int) with (fillfactor = 70); insert into"
            + " counters select generate_series(0, "
            + ROWS
            + "), 0; analyze counters");
    long from = System.nanoTime() + WARM_UP.toNanos();
    ExecutorService threads = Executors.newFixedThreadPool(CONNECTIONS);
    try {
      Supplier<Long> worker = () -> commits(bench.stack.database(), from, from + length.toNanos());
      List<CompletableFuture<Long>> counts =
          Stream.generate(() -> CompletableFuture.supplyAsync(worker, threads))
              .limit(CONNECTIONS)
              .toList();
      return counts.stream().mapToLong(CompletableFuture::join).sum()
          / (length.toMillis() / 1000.0);
    } finally {
      threads.shutdownNow();
    }
  }

  private static long commits(Login login, long from, long until) {
    try (Connection connection = login.connect();
        PreparedStatement update =
            connection.prepareStatement("update counters set n = n + 1 where id = ?")) {
      long commits = 0;
      for (long now = System.nanoTime(); now - until < 0; now = System.nanoTime()) {
        update.setInt(1, ThreadLocalRandom.current().nextInt(ROWS));
        update.executeUpdate();
        commits += now - from >= 0 ? 1 : 0;
      }
      return commits;
    } catch (SQLException e) {
      throw new OperatorError("The database failed: " + e.getMessage(), e);
    }
  }
}
