package org.quoridor.workbench.bench;

import io.vertx.core.json.JsonObject;
import org.HdrHistogram.Histogram;

/** A latency histogram. Not thread-safe. */
final class Latencies {
  private final Histogram micros = new Histogram(3);

  void since(long startNanos) {
    record(System.nanoTime() - startNanos);
  }

  void record(long nanos) {
    micros.recordValue(Math.max(0, nanos / 1000));
  }

  JsonObject figures() {
    return JsonObject.of(
        "count",
        micros.getTotalCount(),
        "p50Ms",
        at(50),
        "p95Ms",
        at(95),
        "p99Ms",
        at(99),
        "maxMs",
        at(100));
  }

  private double at(double percentile) {
    return BenchContext.round(micros.getValueAtPercentile(percentile) / 1000.0);
  }
}
