package org.quoridor.gateway;

import io.vertx.core.Future;
import io.vertx.core.http.HttpClient;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.core.json.JsonObject;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.LongSupplier;

/** Routes the requests of one event loop: to a service, or to the gateway's own endpoints. */
final class RequestRouter {
  private final Map<Service, Upstream> upstreams;
  private final Gateway.Options options;
  private final ApiDocument document;
  private final SwaggerUi ui;
  private final HttpClient client;
  private final Forwarder forwarder;
  private final Metrics metrics;
  private final SubRequests subRequests = new SubRequests(this::connect);
  private final AdminReports adminReports = new AdminReports(subRequests);
  private final AccountExport accountExport = new AccountExport(subRequests);
  private final Map<Service, LoadShedder> shedders = new EnumMap<>(Service.class);

  RequestRouter(
      Map<Service, Upstream> upstreams,
      Gateway.Options options,
      ApiDocument document,
      SwaggerUi ui,
      HttpClient client,
      Watchdog watchdog,
      Metrics metrics,
      LongSupplier nanoTime) {
    this.upstreams = upstreams;
    this.options = options;
    this.document = document;
    this.ui = ui;
    this.client = client;
    this.forwarder = new Forwarder(watchdog, metrics);
    this.metrics = metrics;
    upstreams.forEach(
        (service, upstream) ->
            shedders.put(service, new LoadShedder(upstream, nanoTime, System.out::println)));
  }

  void routePublic(HttpServerRequest request) {
    metrics.requests.increment();
    String path = Objects.requireNonNullElse(request.path(), "");
    if (options.cors().handle(request)
        || (path.startsWith("/q/") && serveLocally(path, request.response()))) {
      return;
    }
    Optional<Service> service;
    try {
      service = Routes.publicOwner(path);
    } catch (IllegalArgumentException e) {
      Problem.BROKEN_ESCAPE.send(request.response());
      return;
    }
    options
        .proxies()
        .rewriteForwardingHeaders(request.remoteAddress().hostAddress(), request.headers());
    if (service.isEmpty()) {
      Problem.NO_ROUTE.send(request.response());
    } else if (AdminReports.serves(request, path)) {
      adminReports.serve(request);
    } else if (AccountExport.serves(request, path)) {
      accountExport.serve(request);
    } else if (Routes.sheddable(path)) {
      forwardUnlessOverloaded(request, service.get());
    } else {
      forward(request, service.get());
    }
  }

  private void forwardUnlessOverloaded(HttpServerRequest request, Service service) {
    LoadShedder shedder = Objects.requireNonNull(shedders.get(service));
    if (shedder.admits()) {
      // Time spent receiving the body is not counted, or slow senders could shut others out.
      Future<Upstream.Call> connected = connect(service);
      shedder.count(Future.succeededFuture(), connected);
      shedder.count(request.end(), forwarder.forward(request, service, connected));
    } else {
      metrics.overloaded.increment();
      WaitingPage.sendOr(Problem.OVERLOADED, request);
    }
  }

  /** The port for metrics serves nothing else. */
  void routeMetrics(HttpServerRequest request) {
    if (Metrics.PATH.equals(request.path())) {
      metrics.send(request.response());
    } else {
      Problem.NO_ROUTE.send(request.response());
    }
  }

  /** The loopback port: the gateway's metrics, and calls between services to any ready replica. */
  void routeInternal(HttpServerRequest request) {
    if (Metrics.PATH.equals(request.path())) {
      metrics.send(request.response());
    } else if (!serveLocally(request.path(), request.response())) {
      forward(request, Routes.owner(request.path()));
    }
  }

  private void forward(HttpServerRequest request, Service service) {
    forwarder.forward(request, service, connect(service));
  }

  private Future<Upstream.Call> connect(Service service) {
    return Objects.requireNonNull(upstreams.get(service)).connect(client);
  }

  private boolean serveLocally(String path, HttpServerResponse response) {
    switch (path) {
      case "/q/health/live" -> health(response, List.of());
      case "/q/health", "/q/health/ready" -> health(response, upstreams.values());
      case "/q/openapi", "/q/openapi.json" ->
          document.send(response, client, ApiDocument.Documents::openApi);
      case "/q/asyncapi", "/q/asyncapi.json" ->
          document.send(response, client, ApiDocument.Documents::asyncApi);
      default -> {
        return ui.send(path, response);
      }
    }
    return true;
  }

  private static void health(HttpServerResponse response, Collection<Upstream> needed) {
    boolean up = needed.stream().allMatch(upstream -> upstream.readyCount() > 0);
    List<JsonObject> checks = needed.stream().map(RequestRouter::healthCheck).toList();
    response
        .setStatusCode(up ? 200 : 503)
        .putHeader("Content-Type", "application/json")
        .end(JsonObject.of("status", up ? "UP" : "DOWN", "checks", checks).toBuffer());
  }

  private static JsonObject healthCheck(Upstream upstream) {
    int ready = upstream.readyCount();
    return JsonObject.of("name", upstream.service.toString(), "status", ready > 0 ? "UP" : "DOWN")
        .put("data", JsonObject.of("replicas", upstream.size(), "ready", ready));
  }
}
