package org.quoridor.game.live;

import io.netty.channel.ChannelPipeline;
import io.vertx.core.Context;
import io.vertx.core.http.HttpConnection;
import io.vertx.core.net.impl.ConnectionBase;
import io.vertx.core.streams.WriteStream;

/** The wire to one client. Any thread may call it; nothing waits, and the order is kept. */
abstract class Line {
  /** Some hundred snapshots. A reader who is this far behind is dropped, and can reconnect. */
  private static final int MAX_BACKLOG_BYTES = 256 * 1024;

  /** Why the server closes a line, as WebSocket close codes. */
  enum Closure {
    GAME_OVER(1000),
    UNREADABLE(1003),
    NOT_ALLOWED(1008),
    RESTARTING(1012);

    final short code;

    Closure(int code) {
      this.code = (short) code;
    }
  }

  private final Context loop;
  private final HttpConnection connection;
  private final WriteStream<?> stream;
  private boolean closed;

  Line(Context loop, HttpConnection connection, WriteStream<?> stream) {
    this.loop = loop;
    this.connection = connection;
    this.stream = stream;
    stream.setWriteQueueMaxSize(MAX_BACKLOG_BYTES);
  }

  abstract void write(String message);

  abstract void end(Closure why);

  /** Asks the client for a sign of life, where the protocol has one. */
  abstract void probe();

  final void send(String message) {
    whileOpen(
        () -> {
          if (stream.writeQueueFull()) {
            drop();
          } else {
            write(message);
          }
        });
  }

  final void ping() {
    send(Messages.PING);
    whileOpen(this::probe);
  }

  final void close(Closure why) {
    whileOpen(
        () -> {
          closed = true;
          end(why);
        });
  }

  /** Cuts the connection. Vert.x's own close would first wait for the backlog to be read. */
  final void drop() {
    closed = true;
    var unused = pipeline().firstContext().close();
  }

  /** Vert.x has no public way to Netty's pipeline. */
  final ChannelPipeline pipeline() {
    return ((ConnectionBase) connection).channel().pipeline();
  }

  final void markClosed() {
    closed = true;
  }

  final void whileOpen(Runnable action) {
    loop.runOnContext(
        unused -> {
          if (!closed) {
            action.run();
          }
        });
  }
}
