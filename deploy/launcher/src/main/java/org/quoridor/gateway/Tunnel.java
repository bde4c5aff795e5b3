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
 * Passes a WebSocket's bytes between a client and a service, and closes each side when the other
 * has gone. The library's own tunnel buffers without limit for a slow reader, and drops a refusal's
 * body.
 */
final class Tunnel {
  private final HttpServerRequest request;
  private final HttpClientRequest outgoing;
  private final Promise<Void> serviceClosed = Promise.promise();
  private long bytesToClient;

  Tunnel(HttpServerRequest request, HttpClientRequest outgoing) {
    this.request = request;
    this.outgoing = outgoing;
  }

  long bytesToClient() {
    return bytesToClient;
  }

  /** Completes when both sides have closed, or the service's refusal has been passed on. */
  Future<Void> open() {
    // The connection reports every close. Its socket reports none that began with an error, such as
    // the reset from a process that was killed with input unread.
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
              pump(client, service, Connections.channel(outgoing.connection()), length -> {});
              pump(
                  service,
                  client,
                  Connections.channel(request.connection()),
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
   * Holds the sender back while the receiver is behind. Only the channel knows when that is: the
   * socket to a service never reports a full queue, a drain, or the end of a write.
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
