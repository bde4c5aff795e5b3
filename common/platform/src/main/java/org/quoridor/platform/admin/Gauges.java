package org.quoridor.platform.admin;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.function.Supplier;
import org.quoridor.platform.db.CatalogRepository;
import org.quoridor.platform.db.DatabaseMonitor;

/** Metrics that are read from the database when they are scraped. */
@Singleton
public class Gauges {
  private final MeterRegistry metrics;
  private final DatabaseMonitor database;

  Gauges(MeterRegistry metrics, DatabaseMonitor database) {
    this.metrics = metrics;
    this.database = database;
    Gauge.builder("quoridor.database.up", () -> database.isDown() ? 0 : 1).register(metrics);
  }

  void measure(@Observes StartupEvent event, CatalogRepository catalog) {
    add("quoridor.database.transaction.id.age", catalog::transactionIdAge);
  }

  /** Registers a gauge. While the database is down it reports NaN, so a scrape does not block. */
  public void add(String name, Supplier<Number> query) {
    Gauge.builder(name, () -> database.isDown() ? Double.NaN : query.get()).register(metrics);
  }
}
