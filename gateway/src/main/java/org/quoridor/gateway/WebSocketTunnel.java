package org.quoridor.gateway;

import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.http.HttpClientRequest;
import io.vertx.core.http.HttpClientResponse;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.core.net.NetSocket;
import java.util.function.IntConsumer;

/**
 * Relays a WebSocket's bytes between a client and a service, and closes each side when the other
 * closes. Vert.x's own tunnel buffers without limit for a slow reader, and drops the body of a
 * refused upgrade.
 */
final class WebSocketTunnel {
  private final HttpServerRequest request;
  private final HttpClientRequest outgoing;
  private final Promise<Void> serviceClosed = Promise.promise();
  private long bytesToClient;

  WebSocketTunnel(HttpServerRequest request, HttpClientRequest outgoing) {
    this.request = request;
    this.outgoing = outgoing;
  }

  long bytesToClient() {
    return bytesToClient;
  }

  /** Completes when both sides have closed, or the service's refusal has been passed on. */
  Future<Void> open() {
    // Listen on the connection: the NetSocket does not report a close that began with an error,
    // such as the reset from a killed process.
    outgoing.connection().closeHandler(serviceClosed::tryComplete);
    request.response().closeHandler(unused -> outgoing.connection().close());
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
        .compose(answer -> answer.statusCode() == 101 ? join(answer) : refuse(answer))
        .onComplete(any -> outgoing.connection().close());
  }

  private Future<Void> refuse(HttpClientResponse answer) {
    return answer.body().compose(body -> headOf(answer).end(body));
  }

  private Future<Void> join(HttpClientResponse answer) {
    NetSocket service = answer.netSocket().exceptionHandler(closeFollows -> {}).pause();
    if (request.response().closed()) {
      return Future.succeededFuture();
    }
    headOf(answer);
    return request
        .toNetSocket()
        .compose(
            client -> {
              Promise<Void> clientClosed = Promise.promise();
              client.exceptionHandler(closeFollows -> {}).closeHandler(clientClosed::tryComplete);
              pump(client, service, NettyChannels.channel(outgoing.connection()), length -> {});
              pump(
                  service,
                  client,
                  NettyChannels.channel(request.connection()),
                  length -> bytesToClient += length);
              clientClosed.future().onComplete(any -> outgoing.connection().close());
              serviceClosed.future().onComplete(any -> client.close());
              return Future.all(clientClosed.future(), serviceClosed.future()).mapEmpty();
            });
  }

  private HttpServerResponse headOf(HttpClientResponse answer) {
    HttpServerResponse response = request.resume().response().setStatusCode(answer.statusCode());
    response.headers().addAll(answer.headers());
    return response;
  }

  /**
   * Copies bytes with back-pressure. It watches the Netty channel, because the NetSocket to a
   * service never reports a full queue, a drain, or a finished write.
   */
  private static void pump(NetSocket from, NetSocket to, Channel toChannel, IntConsumer passed) {
    toChannel
        .pipeline()
        .addFirst(
            new ChannelInboundHandlerAdapter() {
              @Override
              public void channelWritabilityChanged(ChannelHandlerContext context) {
                if (toChannel.isWritable()) {
                  from.resume();
                }
                context.fireChannelWritabilityChanged();
              }
            });
    from.handler(
            bytes -> {
              to.write(bytes);
              passed.accept(bytes.length());
              if (!toChannel.isWritable()) {
                from.pause();
              }
            })
        .resume();
  }
}
