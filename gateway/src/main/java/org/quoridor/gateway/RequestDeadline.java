package org.quoridor.gateway;

import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.handler.codec.http.HttpRequestDecoder;
import io.vertx.core.http.HttpConnection;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Closes a connection whose client sends a request's headers or body too slowly. It sits before the
 * HTTP decoder, because the timer starts at a request's first byte, and a connection may be idle
 * until then.
 */
final class RequestDeadline extends ChannelInboundHandlerAdapter {
  /** For the headers, and again for the body. */
  static final Duration LIMIT = Duration.ofSeconds(10);

  private final HttpConnection connection;
  private final Watchdog watchdog;
  private final Metrics metrics;
  private @Nullable HttpServerRequest latest;
  private Watchdog.@Nullable Watch deadline;

  private RequestDeadline(HttpConnection connection, Watchdog watchdog, Metrics metrics) {
    this.connection = connection;
    this.watchdog = watchdog;
    this.metrics = metrics;
  }

  static void install(HttpConnection connection, Watchdog watchdog, Metrics metrics) {
    NettyChannels.channel(connection)
        .pipeline()
        .addFirst(new RequestDeadline(connection, watchdog, metrics));
  }

  /** Starts the body's timer. Call it once the headers have arrived, before the body is read. */
  static void onHeaders(HttpServerRequest request) {
    RequestDeadline installed =
        NettyChannels.channel(request.connection()).pipeline().get(RequestDeadline.class);
    // A closed connection has lost its handlers.
    if (installed != null) {
      installed.awaitBody(request);
    }
  }

  @Override
  public void channelRead(ChannelHandlerContext context, Object bytes) {
    if (context.pipeline().get(HttpRequestDecoder.class) == null) {
      // The connection was upgraded to a WebSocket.
      context.fireChannelRead(bytes).pipeline().remove(this);
      return;
    }
    if (deadline == null && (latest == null || latest.response().ended())) {
      deadline = watchdog.after(LIMIT, () -> refuseHeaders(context));
    }
    context.fireChannelRead(bytes);
  }

  @Override
  public void handlerRemoved(ChannelHandlerContext context) {
    cancel();
  }

  private void awaitBody(HttpServerRequest request) {
    cancel();
    latest = request;
    if (request.headers().contains(HttpHeaders.TRANSFER_ENCODING)
        || !Objects.requireNonNullElse(request.getHeader(HttpHeaders.CONTENT_LENGTH), "0")
            .equals("0")) {
      Watchdog.Watch forBody = watchdog.after(LIMIT, () -> refuseBody(request));
      deadline = forBody;
      request
          .end()
          .onComplete(
              any -> {
                if (forBody.equals(deadline)) {
                  cancel();
                }
              });
    }
  }

  private void cancel() {
    if (deadline != null) {
      deadline.cancel();
      deadline = null;
    }
  }

  private void refuseHeaders(ChannelHandlerContext context) {
    metrics.slowRequests.increment();
    var unused =
        context.writeAndFlush(Unpooled.wrappedBuffer(Problem.SLOW_HEADERS.asRawResponse()));
    connection.close();
  }

  /** The request may have been answered already, if its headers were enough to refuse it. */
  private void refuseBody(HttpServerRequest request) {
    if (!request.response().headWritten()) {
      metrics.slowRequests.increment();
      Problem.SLOW_BODY.send(
          request.response().putHeader(HttpHeaders.CONNECTION, HttpHeaders.CLOSE));
    }
    connection.close();
  }
}
