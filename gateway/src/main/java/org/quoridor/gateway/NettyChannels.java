package org.quoridor.gateway;

import io.netty.channel.Channel;
import io.netty.channel.ChannelOption;
import io.vertx.core.http.HttpConnection;
import io.vertx.core.net.impl.ConnectionBase;

/**
 * Access to the Netty channel under a connection, through Vert.x's internal {@code ConnectionBase}.
 * Vert.x has no public way to close a connection without waiting for its peer to read, to see a
 * request's first byte, or to see that an upgraded client connection is full.
 */
final class NettyChannels {
  private NettyChannels() {}

  static Channel channel(HttpConnection connection) {
    return ((ConnectionBase) connection).channel();
  }

  /**
   * Resets a connection at once, and drops what is unsent. The reset tells an HTTP/1.0 client that
   * its answer is incomplete, which an orderly close would not.
   */
  static void reset(HttpConnection connection) {
    Channel channel = channel(connection);
    if (channel.isOpen()) {
      channel.config().setOption(ChannelOption.SO_LINGER, 0);
      var unused = channel.pipeline().firstContext().close();
    }
  }
}
