package org.quoridor.gateway;

import io.vertx.core.Future;
import io.vertx.core.http.HttpClient;
import io.vertx.core.http.HttpClientRequest;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.core.net.NetSocket;
import io.vertx.httpproxy.ProxyRequest;
import io.vertx.httpproxy.ProxyResponse;
import java.time.Duration;

/** Carries a request to a service, and its answer, stream or socket back. */
final class Forwarder {
  /** Longer than the longest poll. A service that hangs is given up on after this. */
  private static final Duration PATIENCE = Duration.ofSeconds(40);

  /** Some admin operations go through every rating. */
  private static final Duration ADMIN_PATIENCE = Duration.ofHours(1);

  private final HttpClient client;

  Forwarder(HttpClient client) {
    this.client = client;
  }

  void forward(HttpServerRequest request, Upstream upstream) {
    request.pause().headers().remove(HttpHeaders.EXPECT);
    boolean socket =
        HttpMethod.GET.equals(request.method())
            && request.headers().contains(HttpHeaders.UPGRADE, HttpHeaders.WEBSOCKET, true);
    Duration patience = request.path().startsWith("/api/v1/admin/") ? ADMIN_PATIENCE : PATIENCE;
    upstream
        .connect(client)
        .map(
            outgoing ->
                outgoing
                    .exceptionHandler(reportedByItsResponse -> {})
                    .idleTimeout(patience.toMillis()))
        .compose(outgoing -> socket ? tunnel(request, outgoing) : relay(request, outgoing))
        .onFailure(failure -> Problem.away(upstream.service).send(request.resume().response()));
  }

  private static Future<Void> relay(HttpServerRequest request, HttpClientRequest outgoing) {
    // The service must learn that a client has gone: that ends a poll, and a player's presence.
    request.response().closeHandler(unused -> outgoing.reset());
    if (request.response().closed()) {
      outgoing.reset();
      return Future.succeededFuture();
    }
    return ProxyRequest.reverseProxy(request).send(outgoing).compose(ProxyResponse::send);
  }

  // The library's own tunnel buffers without limit for a slow reader, and drops a refusal's body.
  private static Future<Void> tunnel(HttpServerRequest request, HttpClientRequest outgoing) {
    outgoing
        .setURI(request.uri())
        .headers()
        .setAll(request.headers())
        .remove(HttpHeaders.HOST)
        .remove(HttpHeaders.CONTENT_LENGTH)
        .remove(HttpHeaders.TRANSFER_ENCODING)
        .set(HttpHeaders.CONNECTION, HttpHeaders.UPGRADE);
    return outgoing
        .connect()
        .compose(
            answer -> {
              HttpServerResponse response = request.response().setStatusCode(answer.statusCode());
              response.headers().addAll(answer.headers());
              if (answer.statusCode() != 101) {
                return answer
                    .body()
                    .eventually(() -> outgoing.connection().close())
                    .compose(body -> request.resume().response().end(body));
              }
              NetSocket service = answer.netSocket().pause();
              return request
                  .resume()
                  .toNetSocket()
                  .onSuccess(
                      player -> {
                        pump(player, service);
                        pump(service, player);
                      })
                  .onFailure(failure -> service.close())
                  .mapEmpty();
            });
  }

  private static void pump(NetSocket from, NetSocket to) {
    from.exceptionHandler(failure -> from.close());
    from.closeHandler(unused -> to.close());
    to.drainHandler(unused -> from.resume());
    from.handler(
            bytes -> {
              to.write(bytes);
              if (to.writeQueueFull()) {
                from.pause();
              }
            })
        .resume();
  }
}
