package org.quoridor.gateway;

import io.vertx.core.AbstractVerticle;
import io.vertx.core.DeploymentOptions;
import io.vertx.core.Future;
import io.vertx.core.Handler;
import io.vertx.core.Promise;
import io.vertx.core.Vertx;
import io.vertx.core.VertxOptions;
import io.vertx.core.dns.AddressResolverOptions;
import io.vertx.core.file.FileSystemOptions;
import io.vertx.core.http.HttpClient;
import io.vertx.core.http.HttpClientOptions;
import io.vertx.core.http.HttpServer;
import io.vertx.core.http.HttpServerOptions;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.PoolOptions;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * The reverse proxy that serves the whole API on one port. It is stateless, so it can be
 * replicated.
 */
public final class Gateway implements AutoCloseable {
  private static final int MAX_LINE_BYTES = 4 * 1024;
  private static final int MAX_HEADER_BYTES = 16 * 1024;

  /** Every stream and every held poll has a connection of its own to its service. */
  private static final int MAX_CONNECTIONS = 60_000;

  private static final int ACCEPT_BACKLOG = 4096;

  /**
   * Streams are pinged every 10 s and polls end within 30, so this long a silence is a dead peer.
   */
  private static final int IDLE_SECONDS = 120;

  /** Docker's DNS lets an answer be kept for 600 s, though a replaced container has moved. */
  private static final int DNS_SECONDS = 1;

  /** One event loop can proxy the traffic of several cores of services. */
  private static final int LOOPS = Math.max(1, Runtime.getRuntime().availableProcessors() / 4);

  /**
   * Where the gateway listens, and what it serves.
   *
   * @param innerPort a loopback port on which the services reach each other, if they need one. It
   *     also serves the gateway's metrics.
   * @param metricsPort a port of the host that serves the gateway's metrics alone
   * @param replicas each as {@code http://host:port}
   */
  public record Options(
      String host,
      int port,
      OptionalInt innerPort,
      OptionalInt metricsPort,
      Map<Service, List<URI>> replicas,
      TrustedProxies proxies,
      Cors cors) {}

  /** The port for metrics cannot be listened on. */
  public static final class MetricsPortException extends IOException {
    private static final long serialVersionUID = 1;

    MetricsPortException(String host, int port, Throwable cause) {
      super("Cannot listen on %s port %d (%s)".formatted(host, port, cause.getMessage()), cause);
    }
  }

  private final Vertx vertx;
  private final Map<Service, Upstream> upstreams = new EnumMap<>(Service.class);
  private final ApiDocument document = new ApiDocument(upstreams.values());
  private final SwaggerUi ui = new SwaggerUi();
  private final Metrics metrics;
  private final Options options;
  private final LongSupplier nanoTime;

  private Gateway(Options options, LongSupplier nanoTime, AddressResolverOptions dns) {
    vertx =
        Vertx.vertx(
            new VertxOptions()
                .setAddressResolverOptions(dns.setCacheMaxTimeToLive(DNS_SECONDS))
                .setEventLoopPoolSize(LOOPS)
                .setMaxEventLoopExecuteTime(Duration.ofMinutes(1).toNanos())
                .setFileSystemOptions(
                    new FileSystemOptions()
                        .setClassPathResolvingEnabled(false)
                        .setFileCachingEnabled(false)));
    this.options = options;
    this.nanoTime = nanoTime;
    options
        .replicas()
        .forEach((service, addresses) -> upstreams.put(service, new Upstream(service, addresses)));
    metrics = new Metrics(upstreams.values());
  }

  /** Listens, or throws what kept it from doing so. */
  public static Gateway open(Options options) throws IOException {
    return open(
        options, LOOPS, System::nanoTime, new AddressResolverOptions(), Upstream::takeDueProbe);
  }

  static Gateway open(
      Options options,
      int loops,
      LongSupplier nanoTime,
      AddressResolverOptions dns,
      Predicate<Upstream> probeDue)
      throws IOException {
    // Load the time zone data now. Logging loads it lazily, and if the first message is about
    // running out of file descriptors, that load fails and kills the thread that accepts
    // connections.
    var unused = List.of(ZoneId.getAvailableZoneIds(), ZoneId.systemDefault());
    Gateway gateway = new Gateway(options, nanoTime, dns);
    try {
      gateway.listen(loops, probeDue).toCompletionStage().toCompletableFuture().join();
      return gateway;
    } catch (CompletionException e) {
      gateway.close();
      throw e.getCause() instanceof IOException cause ? cause : new IOException(e.getCause());
    }
  }

  private Future<?> listen(int loops, Predicate<Upstream> probeDue) {
    return vertx
        .deployVerticle(ServerVerticle::new, new DeploymentOptions().setInstances(loops))
        .compose(listening -> vertx.deployVerticle(new ProbeVerticle(probeDue)));
  }

  /** Whether every replica of every service can serve. */
  public boolean allReady() {
    return upstreams.values().stream()
        .allMatch(upstream -> upstream.readyCount() == upstream.size());
  }

  /** Serves a gauge with the gateway's own metrics. Reading its value must not block. */
  public void addGauge(String name, Supplier<Number> value) {
    metrics.addGauge(name, value);
  }

  @Override
  public void close() {
    // Closing may never finish if the process has run out of file descriptors.
    vertx
        .close()
        .toCompletionStage()
        .toCompletableFuture()
        .completeOnTimeout(null, 5, TimeUnit.SECONDS)
        .join();
  }

  private HttpClient client() {
    return vertx
        .httpClientBuilder()
        .with(new HttpClientOptions().setConnectTimeout(2000).setKeepAliveTimeout(30))
        .with(new PoolOptions().setHttp1MaxSize(MAX_CONNECTIONS))
        .withConnectHandler(connection -> connection.exceptionHandler(peerHasGone -> {}))
        .build();
  }

  /** Probes the replicas. It is a verticle so that its timer stops before its client closes. */
  private final class ProbeVerticle extends AbstractVerticle {
    private final Predicate<Upstream> due;
    private long timer;

    ProbeVerticle(Predicate<Upstream> due) {
      this.due = due;
    }

    @Override
    public void start() {
      HttpClient client = client();
      timer =
          getVertx()
              .setPeriodic(
                  1,
                  Upstream.PROBE_EVERY.toMillis(),
                  tick ->
                      upstreams.values().stream()
                          .filter(due)
                          .forEach(upstream -> upstream.probe(client)));
    }

    @Override
    public void stop() {
      getVertx().cancelTimer(timer);
    }
  }

  private final class ServerVerticle extends AbstractVerticle {
    private final Watchdog watchdog = new Watchdog(nanoTime);

    @Override
    public void start(Promise<Void> started) {
      getVertx().setPeriodic(Watchdog.CHECK_EVERY.toMillis(), tick -> watchdog.check());
      RequestRouter router =
          new RequestRouter(
              upstreams, options, document, ui, client(), watchdog, metrics, nanoTime);
      List<Future<HttpServer>> servers = new ArrayList<>();
      servers.add(server(router::routePublic).listen(options.port(), options.host()));
      options
          .innerPort()
          .ifPresent(port -> servers.add(server(router::routeInternal).listen(port, "127.0.0.1")));
      options.metricsPort().ifPresent(port -> servers.add(serveMetrics(router, port)));
      Future.all(servers).<Void>mapEmpty().onComplete(started);
    }

    private Future<HttpServer> serveMetrics(RequestRouter router, int port) {
      return server(router::routeMetrics)
          .listen(port, options.host())
          .recover(
              cause -> Future.failedFuture(new MetricsPortException(options.host(), port, cause)));
    }

    private HttpServer server(Handler<HttpServerRequest> handler) {
      return getVertx()
          .createHttpServer(
              new HttpServerOptions()
                  .setMaxInitialLineLength(MAX_LINE_BYTES)
                  .setMaxHeaderSize(MAX_HEADER_BYTES)
                  .setAcceptBacklog(ACCEPT_BACKLOG)
                  .setIdleTimeout(IDLE_SECONDS)
                  .setHandle100ContinueAutomatically(true)
                  .setHttp2ClearTextEnabled(false)
                  // The service negotiates WebSocket extensions; the gateway only relays bytes.
                  .setPerFrameWebSocketCompressionSupported(false)
                  .setPerMessageWebSocketCompressionSupported(false))
          .connectionHandler(
              connection ->
                  RequestDeadline.install(
                      connection.exceptionHandler(peerHasGone -> {}), watchdog, metrics))
          .requestHandler(
              request -> {
                RequestDeadline.onHeaders(request);
                handler.handle(request);
              })
          .invalidRequestHandler(
              request -> {
                Problem.unreadable(request.decoderResult().cause())
                    .send(request.response().putHeader("Connection", "close"));
                request.connection().close();
              });
    }
  }
}
