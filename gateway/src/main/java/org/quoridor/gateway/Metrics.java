package org.quoridor.gateway;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.system.FileDescriptorMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import io.vertx.core.http.HttpServerResponse;
import java.util.Collection;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;

/**
 * The gateway's Prometheus metrics. Counters are registered at 0, so that a first increment shows.
 */
final class Metrics {
  static final String PATH = "/q/metrics";

  private final PrometheusMeterRegistry registry =
      new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);

  final Counter requests = registry.counter("quoridor.gateway.requests");
  final Counter overloaded = refusals("overloaded");
  final Counter unavailable = refusals("unavailable");
  final Counter slowRequests = refusals("request_timeout");
  final Counter cutForHang = cuts("hung_replica");
  final Counter cutForSilence = cuts("silence");
  final AtomicInteger streams = new AtomicInteger();

  Metrics(Collection<Upstream> upstreams) {
    Gauge.builder("quoridor.gateway.streams.open", streams::get).register(registry);
    for (Upstream upstream : upstreams) {
      Gauge.builder("quoridor.gateway.replicas.ready", upstream::readyCount)
          .tag("upstream", upstream.service.key())
          .register(registry);
    }
    new JvmMemoryMetrics().bindTo(registry);
    new FileDescriptorMetrics().bindTo(registry);
  }

  void addGauge(String name, Supplier<Number> value) {
    Gauge.builder(name, value).register(registry);
  }

  private Counter refusals(String reason) {
    return registry.counter("quoridor.gateway.refusals", "reason", reason);
  }

  private Counter cuts(String reason) {
    return registry.counter("quoridor.gateway.cuts", "reason", reason);
  }

  void send(HttpServerResponse response) {
    response
        .putHeader("Content-Type", "text/plain; version=0.0.4; charset=utf-8")
        .end(registry.scrape());
  }
}
