package org.quoridor.gateway;

import io.vertx.core.Future;
import io.vertx.core.http.HttpClient;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.core.json.JsonArray;
import io.vertx.core.json.JsonObject;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.LongSupplier;

/** Answers or forwards each request that reaches one event loop. */
final class Entrance {
  private final Map<Service, Upstream> upstreams;
  private final Gateway.Options options;
  private final ApiDocument document;
  private final SwaggerUi ui;
  private final HttpClient client;
  private final Forwarder forwarder;
  private final Metrics metrics;
  private final Map<Service, Backlog> backlogs = new EnumMap<>(Service.class);

  Entrance(
      Map<Service, Upstream> upstreams,
      Gateway.Options options,
      ApiDocument document,
      SwaggerUi ui,
      HttpClient client,
      Forwarder forwarder,
      Metrics metrics,
      LongSupplier nanoTime) {
    this.upstreams = upstreams;
    this.options = options;
    this.document = document;
    this.ui = ui;
    this.client = client;
    this.forwarder = forwarder;
    this.metrics = metrics;
    upstreams.forEach(
        (service, upstream) ->
            backlogs.put(service, new Backlog(upstream, nanoTime, System.out::println)));
  }

  void fromOutside(HttpServerRequest request) {
    metrics.requests.increment();
    String path = Objects.requireNonNullElse(request.path(), "");
    if (options.cors().handle(request)
        || (path.startsWith("/q/") && answerItself(path, request.response()))) {
      return;
    }
    Optional<Service> service;
    try {
      service = Routes.open(path);
    } catch (IllegalArgumentException e) {
      Problem.BROKEN_ESCAPE.send(request.response());
      return;
    }
    options.proxies().vouch(request.remoteAddress().hostAddress(), request.headers());
    if (service.isEmpty()) {
      Problem.NO_ROUTE.send(request.response());
    } else if (Routes.sheddable(path)) {
      forwardUnlessBehind(request, service.get());
    } else {
      forward(request, service.get());
    }
  }

  private void forwardUnlessBehind(HttpServerRequest request, Service service) {
    Backlog backlog = Objects.requireNonNull(backlogs.get(service));
    if (backlog.admits()) {
      // The wait for the body does not count, or slow senders could shut others out.
      Future<Upstream.Call> connected = connect(service);
      backlog.count(Future.succeededFuture(), connected);
      backlog.count(request.end(), forwarder.forward(request, service, connected));
    } else {
      metrics.overloaded.increment();
      Problem.OVERLOADED.send(request.response());
    }
  }

  /** The port for metrics serves nothing else. */
  void fromPrometheus(HttpServerRequest request) {
    if (Metrics.PATH.equals(request.path())) {
      metrics.send(request.response());
    } else {
      Problem.NO_ROUTE.send(request.response());
    }
  }

  /** Prometheus asks the gateway, or a service asks another, any of whose replicas will do. */
  void fromInside(HttpServerRequest request) {
    if (Metrics.PATH.equals(request.path())) {
      metrics.send(request.response());
    } else if (!answerItself(request.path(), request.response())) {
      forward(request, Routes.owner(request.path()));
    }
  }

  private void forward(HttpServerRequest request, Service service) {
    forwarder.forward(request, service, connect(service));
  }

  private Future<Upstream.Call> connect(Service service) {
    return Objects.requireNonNull(upstreams.get(service)).connect(client);
  }

  private boolean answerItself(String path, HttpServerResponse response) {
    switch (path) {
      case "/q/health/live" -> health(response, List.of());
      case "/q/health", "/q/health/ready" -> health(response, upstreams.values());
      case "/q/openapi", "/q/openapi.json" -> document.send(response, client);
      default -> {
        return ui.send(path, response);
      }
    }
    return true;
  }

  private static void health(HttpServerResponse response, Collection<Upstream> needed) {
    boolean up = needed.stream().allMatch(upstream -> upstream.readyCount() > 0);
    List<JsonObject> checks =
        needed.stream()
            .map(
                upstream ->
                    new JsonObject()
                        .put("name", upstream.service.toString())
                        .put("status", upstream.readyCount() > 0 ? "UP" : "DOWN")
                        .put(
                            "data",
                            new JsonObject()
                                .put("replicas", upstream.size())
                                .put("ready", upstream.readyCount())))
            .toList();
    response
        .setStatusCode(up ? 200 : 503)
        .putHeader("Content-Type", "application/json")
        .end(
            new JsonObject()
                .put("status", up ? "UP" : "DOWN")
                .put("checks", new JsonArray(checks))
                .toBuffer());
  }
}
