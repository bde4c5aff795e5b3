package org.quoridor.gateway;

import io.netty.channel.ChannelPipeline;
import io.netty.handler.timeout.IdleStateHandler;
import io.vertx.core.Future;
import io.vertx.core.http.HttpClientRequest;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.core.net.NetSocket;
import io.vertx.core.net.impl.ConnectionBase;
import io.vertx.httpproxy.ProxyRequest;
import io.vertx.httpproxy.ProxyResponse;
import java.time.Duration;
import java.util.Optional;
import java.util.regex.Pattern;

/** Carries a request to a service, and its answer, stream or socket back. */
final class Forwarder {
  /** Longer than the longest poll. A service that hangs is given up on after this. */
  private static final Duration PATIENCE = Duration.ofSeconds(40);

  /** The one operation that may take longer: it goes through every rated game. */
  private static final String REBUILD = "/api/v1/admin/players/ratings/rebuild";

  private static final Duration REBUILD_PATIENCE = Duration.ofHours(1);

  /**
   * Any other route's answer may be long or endless, and is relayed whatever the request asks for.
   */
  private static final Pattern SOCKET = Pattern.compile("/api/v1/games/[\\w-]+/socket");

  private Forwarder() {}

  /** Completes when the answer has been passed on, or the socket is open. */
  static Future<Void> forward(
      HttpServerRequest request, Service service, Future<HttpClientRequest> connected) {
    request.pause().headers().remove(HttpHeaders.EXPECT);
    boolean socket =
        HttpMethod.GET.equals(request.method())
            && request.headers().contains(HttpHeaders.UPGRADE, HttpHeaders.WEBSOCKET, true)
            && SOCKET.matcher(request.path()).matches();
    Duration patience = request.path().equals(REBUILD) ? keepOpen(request) : PATIENCE;
    return connected
        .map(
            outgoing ->
                outgoing
                    .exceptionHandler(reportedByItsResponse -> {})
                    .idleTimeout(patience.toMillis()))
        .compose(outgoing -> socket ? tunnel(request, outgoing) : relay(request, outgoing))
        .onFailure(failure -> Problem.away(service).send(request.resume().response()));
  }

  /** Lets the connection be silent until its answer, after which it is closed. */
  private static Duration keepOpen(HttpServerRequest request) {
    ChannelPipeline pipeline = ((ConnectionBase) request.connection()).channel().pipeline();
    Optional.ofNullable(pipeline.get(IdleStateHandler.class)).ifPresent(pipeline::remove);
    request
        .response()
        .putHeader(HttpHeaders.CONNECTION, HttpHeaders.CLOSE)
        .bodyEndHandler(unused -> request.connection().close());
    return REBUILD_PATIENCE;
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
