package org.quoridor.common.admin;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.inject.Singleton;
import java.util.function.Supplier;
import org.quoridor.common.db.DatabaseWatch;

/** Metrics that are read from the database when they are scraped. */
@Singleton
public class Gauges {
  private final MeterRegistry metrics;
  private final DatabaseWatch database;

  Gauges(MeterRegistry metrics, DatabaseWatch database) {
    this.metrics = metrics;
    this.database = database;
    Gauge.builder("quoridor.database.up", () -> database.away() ? 0 : 1).register(metrics);
  }

  /** While the database is away the gauge has no value, and the scrape does not wait for it. */
  public void add(String name, Supplier<Number> query) {
    Gauge.builder(name, () -> database.away() ? Double.NaN : query.get()).register(metrics);
  }
}
