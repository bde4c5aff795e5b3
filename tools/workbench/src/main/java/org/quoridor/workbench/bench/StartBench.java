package org.quoridor.workbench.bench;

import io.vertx.core.json.JsonObject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.quoridor.postgres.Processes;

/** How long the server takes to start, and what it uses while nobody plays. */
final class StartBench {
  private static final int RESTARTS = 3;
  private static final int IDLE_SECONDS = 30;

  /** PostgreSQL publishes a connection's counts up to this much later. */
  private static final Duration SETTLING = Duration.ofSeconds(15);

  private StartBench() {}

  static JsonObject run(BenchContext bench) {
    List<Double> restarts = new ArrayList<>();
    while (restarts.size() < bench.scaled(RESTARTS)) {
      bench.stack.stop();
      long startedAt = System.nanoTime();
      bench.stack.start();
      restarts.add(BenchContext.round(BenchContext.secondsSince(startedAt)));
    }
    long megabytes = bench.serverMegabytes();
    BenchContext.progress("idling");
    Processes.pause(SETTLING);
    long commits = bench.commits();
    long cpuMicros = bench.serverCpuMicros();
    long startedAt = System.nanoTime();
    Processes.pause(Duration.ofSeconds(bench.scaled(IDLE_SECONDS)));
    double seconds = BenchContext.secondsSince(startedAt);
    return JsonObject.of(
        "newDataDirectorySeconds",
        BenchContext.round(bench.firstStartSeconds),
        "restartSeconds",
        restarts,
        "megabytesAtStart",
        megabytes,
        "idlePercentOfACore",
        BenchContext.round((bench.serverCpuMicros() - cpuMicros) / 1e4 / seconds),
        "idleCommitsPerSecond",
        BenchContext.round((bench.commits() - commits) / seconds),
        "megabytesWhileIdle",
        bench.serverMegabytes());
  }
}
