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
 * Closes a connection whose client takes too long over a request's headers, or over its body. It
 * stands ahead of the HTTP decoder, since a request's time begins with its first byte, and a
 * connection may be idle before that.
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
    Connections.channel(connection)
        .pipeline()
        .addFirst(new RequestDeadline(connection, watchdog, metrics));
  }

  /** Notes that a request's headers have come. Call it before the body is read. */
  static void headersCame(HttpServerRequest request) {
    RequestDeadline installed =
        Connections.channel(request.connection()).pipeline().get(RequestDeadline.class);
    // A closed connection has lost its handlers.
    if (installed != null) {
      installed.awaitBody(request);
    }
  }

  @Override
  public void channelRead(ChannelHandlerContext context, Object bytes) {
    if (context.pipeline().get(HttpRequestDecoder.class) == null) {
      // The connection has become a socket.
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
    var unused = context.writeAndFlush(Unpooled.wrappedBuffer(Problem.SLOW_HEADERS.asLastAnswer()));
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
