package org.quoridor.gateway;

import io.netty.channel.ChannelPipeline;
import io.netty.handler.timeout.IdleStateHandler;
import io.vertx.core.Future;
import io.vertx.core.http.HttpClientRequest;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.core.http.HttpVersion;
import io.vertx.httpproxy.ProxyRequest;
import io.vertx.httpproxy.ProxyResponse;
import java.time.Duration;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.regex.Pattern;

/**
 * Carries the requests of one event loop to the services, and their answers, streams or sockets
 * back. It gives up on those whose replica hangs, and on streams that fall silent.
 */
final class Forwarder {
  /** Longer than the longest poll. A request that has no answer by then is given up on. */
  private static final Duration PATIENCE = Duration.ofSeconds(40);

  /**
   * A stream is pinged every 10 s. If nothing reaches its client for this long, one end is stuck.
   * That also finds a hung replica behind a load balancer, where a probe may reach another.
   */
  static final Duration LONGEST_SILENCE = Duration.ofSeconds(25);

  /** The one operation that may take longer: it goes through every rated game. */
  private static final String REBUILD = "/api/v1/admin/players/ratings/rebuild";

  private static final Duration REBUILD_PATIENCE = Duration.ofHours(1);

  /**
   * Any other route's answer may be long or endless, and is relayed whatever the request asks for.
   */
  private static final Pattern SOCKET = Pattern.compile("/api/v1/games/[\\w-]+/socket");

  private static final Pattern EVENTS = Pattern.compile("/api/v1/games/[\\w-]+/events");

  private final Watchdog watchdog;
  private final Metrics metrics;

  Forwarder(Watchdog watchdog, Metrics metrics) {
    this.metrics = metrics;
    this.watchdog = watchdog;
  }

  /** Completes when the answer has been passed on, or the socket has closed. */
  Future<Void> forward(
      HttpServerRequest request, Service service, Future<Upstream.Call> connected) {
    request.pause().headers().remove(HttpHeaders.EXPECT);
    return connected
        .compose(call -> exchange(request, call))
        .onFailure(failure -> fail(request, service));
  }

  private Future<Void> exchange(HttpServerRequest request, Upstream.Call call) {
    HttpClientRequest outgoing = call.request().exceptionHandler(reportedByItsResponse -> {});
    if (request.response().closed()) {
      outgoing.reset();
      return Future.succeededFuture();
    }
    if (request.path().equals(REBUILD)) {
      keepOpen(request);
      return relay(request, outgoing.idleTimeout(REBUILD_PATIENCE.toMillis()));
    }
    Future<Void> done = carry(request, outgoing.idleTimeout(PATIENCE.toMillis()));
    Watchdog.Watch hang =
        watchdog.when(
            call.replicaHangs(),
            () -> {
              metrics.cutForHang.increment();
              Connections.cut(outgoing.connection());
            });
    return done.onComplete(any -> hang.cancel());
  }

  private Future<Void> carry(HttpServerRequest request, HttpClientRequest outgoing) {
    if (!HttpMethod.GET.equals(request.method())) {
      return relay(request, outgoing);
    }
    if (request.headers().contains(HttpHeaders.UPGRADE, HttpHeaders.WEBSOCKET, true)
        && SOCKET.matcher(request.path()).matches()) {
      Tunnel tunnel = new Tunnel(request, outgoing);
      return stream(request, outgoing, tunnel.open(), tunnel::bytesToClient);
    }
    Future<Void> done = relay(request, outgoing);
    return EVENTS.matcher(request.path()).matches()
        ? stream(request, outgoing, done, request.response()::bytesWritten)
        : done;
  }

  private Future<Void> stream(
      HttpServerRequest request,
      HttpClientRequest outgoing,
      Future<Void> done,
      LongSupplier bytesToClient) {
    Watchdog.Watch silence =
        watchdog.whenUnchanged(
            bytesToClient,
            LONGEST_SILENCE,
            () -> {
              metrics.cutForSilence.increment();
              // A client that has had no answer yet gets a 503 when the service's side is cut.
              if (request.response().headWritten()) {
                Connections.cut(request.connection());
              }
              Connections.cut(outgoing.connection());
            });
    metrics.streams.incrementAndGet();
    return done.onComplete(
        any -> {
          silence.cancel();
          metrics.streams.decrementAndGet();
        });
  }

  private void fail(HttpServerRequest request, Service service) {
    HttpServerResponse response = request.resume().response();
    if (response.headWritten() && !response.ended()) {
      Connections.cut(request.connection());
    } else if (!response.headWritten() && !response.closed()) {
      metrics.unavailable.increment();
      Problem.away(service).send(response);
    }
  }

  /** Lets the connection be silent until its answer, after which it is closed. */
  private static void keepOpen(HttpServerRequest request) {
    ChannelPipeline pipeline = Connections.channel(request.connection()).pipeline();
    Optional.ofNullable(pipeline.get(IdleStateHandler.class)).ifPresent(pipeline::remove);
    request
        .response()
        .putHeader(HttpHeaders.CONNECTION, HttpHeaders.CLOSE)
        .bodyEndHandler(unused -> request.connection().close());
  }

  private static Future<Void> relay(HttpServerRequest request, HttpClientRequest outgoing) {
    // The service must learn that a client has gone: that ends a poll, and a player's presence.
    request.response().closeHandler(unused -> outgoing.reset());
    return ProxyRequest.reverseProxy(request)
        .send(outgoing)
        .compose(
            answer ->
                request.version() == HttpVersion.HTTP_1_0 && answer.getBody().length() < 0
                    ? sendUntilClose(answer, request)
                    : answer.send());
  }

  /**
   * HTTP/1.0 has no chunks, so an answer of unknown length ends with its connection. The library
   * would hold all of it in memory, and send nothing until its end.
   */
  private static Future<Void> sendUntilClose(ProxyResponse answer, HttpServerRequest request) {
    HttpServerResponse response = request.response().setStatusCode(answer.getStatusCode());
    response.headers().addAll(answer.headers()).remove(HttpHeaders.TRANSFER_ENCODING);
    // Set last, or Vert.x would promise keep-alive to a client that asked for it.
    response.headersEndHandler(
        unused -> response.putHeader(HttpHeaders.CONNECTION, HttpHeaders.CLOSE));
    return answer.getBody().stream()
        .pipe()
        .endOnFailure(false)
        .to(response)
        .onSuccess(sent -> request.connection().close());
  }
}
