package org.quoridor.gateway;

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
import java.util.function.LongSupplier;
import java.util.regex.Pattern;

/**
 * Proxies one event loop's requests, event streams and WebSockets to the services. It closes those
 * whose replica hangs, and streams that go silent.
 */
final class Forwarder {
  /** The response timeout, which is longer than the longest long poll. */
  private static final Duration TIMEOUT = Duration.ofSeconds(40);

  /**
   * Streams are pinged every 10 s, so this long without a byte to the client means that one end is
   * stuck. It also detects a hung replica behind a load balancer, where probes may reach another.
   */
  static final Duration STREAM_IDLE_TIMEOUT = Duration.ofSeconds(25);

  /** Only these routes are treated as streams, whatever headers a request has. */
  private static final Pattern SOCKET = Pattern.compile("/api/v1/(stream|games/[\\w-]+)/socket");

  private static final Pattern EVENTS = Pattern.compile("/api/v1/(stream|games/[\\w-]+)/events");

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

    Future<Void> done = proxy(request, outgoing.idleTimeout(TIMEOUT.toMillis()));
    Watchdog.Watch hang =
        watchdog.when(
            call.replicaHangs(),
            () -> {
              metrics.cutForHang.increment();
              NettyChannels.reset(outgoing.connection());
            });
    return done.onComplete(any -> hang.cancel());
  }

  private Future<Void> proxy(HttpServerRequest request, HttpClientRequest outgoing) {
    if (!HttpMethod.GET.equals(request.method())) {
      return relay(request, outgoing);
    }
    if (request.headers().contains(HttpHeaders.UPGRADE, HttpHeaders.WEBSOCKET, true)
        && SOCKET.matcher(request.path()).matches()) {
      WebSocketTunnel tunnel = new WebSocketTunnel(request, outgoing);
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
            STREAM_IDLE_TIMEOUT,
            () -> {
              metrics.cutForSilence.increment();
              // A client without a response yet gets a 503 when the service's connection is reset.
              if (request.response().headWritten()) {
                NettyChannels.reset(request.connection());
              }
              NettyChannels.reset(outgoing.connection());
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
      NettyChannels.reset(request.connection());
    } else if (!response.headWritten() && !response.closed()) {
      metrics.unavailable.increment();
      WaitingPage.sendOr(Problem.unavailable(service), request);
    }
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
   * HTTP/1.0 has no chunked encoding, so a response of unknown length ends by closing the
   * connection. Vert.x's proxy would buffer all of it before sending any.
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
