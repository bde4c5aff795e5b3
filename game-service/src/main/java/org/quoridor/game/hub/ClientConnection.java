package org.quoridor.game.hub;

import io.netty.channel.ChannelPipeline;
import io.vertx.core.Context;
import io.vertx.core.http.HttpConnection;
import io.vertx.core.json.Json;
import io.vertx.core.net.impl.ConnectionBase;
import io.vertx.core.streams.WriteStream;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * The connection to one client. Any thread may call it. Calls do not block, and keep their order.
 */
abstract class ClientConnection {
  /** About a hundred snapshots. A client this far behind is disconnected, and can reconnect. */
  private static final int MAX_BACKLOG_BYTES = 256 * 1024;

  private static final String PING = Json.encode(new HubMessages.PingMessage());

  /** Why the server closes a connection, as WebSocket close codes. */
  enum CloseReason {
    ENDED(1000),
    UNREADABLE(1003),
    NOT_ALLOWED(1008),
    RESTARTING(1012);

    final short code;

    CloseReason(int code) {
      this.code = (short) code;
    }
  }

  private final Context loop;
  private final HttpConnection connection;
  private final WriteStream<?> stream;
  private final Queue<String> unsent = new ConcurrentLinkedQueue<>();
  private final AtomicBoolean flushDue = new AtomicBoolean();
  private boolean closed;

  ClientConnection(Context loop, HttpConnection connection, WriteStream<?> stream) {
    this.loop = loop;
    this.connection = connection;
    this.stream = stream;
    stream.setWriteQueueMaxSize(MAX_BACKLOG_BYTES);
  }

  /** Writes a message, which may wait in a buffer until {@link #flushWritten}. */
  abstract void write(String message);

  abstract void flushWritten();

  abstract void end(CloseReason reason);

  /** Sends a protocol-level ping, where the protocol has one. */
  abstract void probe();

  final void send(String message) {
    hold(message);
    flush();
  }

  /** Queues a message until the next flush. Whatever is sent later flushes it first. */
  final void hold(String message) {
    unsent.add(message);
  }

  /** The length of the messages that are queued. */
  final int heldLength() {
    return unsent.stream().mapToInt(String::length).sum();
  }

  /** Messages that are sent before the event loop gets to them share one write to the network. */
  final void flush() {
    if (!flushDue.getAndSet(true)) {
      whileOpen(this::writeUnsent);
    }
  }

  private void writeUnsent() {
    flushDue.set(false);
    for (String message = unsent.poll(); message != null; message = unsent.poll()) {
      if (stream.writeQueueFull()) {
        flushWritten();
        if (stream.writeQueueFull()) {
          drop();
          return;
        }
      }
      write(message);
    }
    flushWritten();
  }

  final void ping() {
    send(PING);
    whileOpen(this::probe);
  }

  final void close(CloseReason reason) {
    whileOpen(
        () -> {
          writeUnsent();
          if (!closed) {
            closed = true;
            end(reason);
          }
        });
  }

  /** Closes at once. Vert.x's own close would first wait for the backlog to be read. */
  final void drop() {
    closed = true;
    var unused = pipeline().firstContext().close();
  }

  /** Uses an impl class, because Vert.x has no public access to Netty's pipeline. */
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
