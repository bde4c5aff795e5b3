package org.quoridor.game.live;

import io.vertx.core.Context;
import io.vertx.core.http.ServerWebSocket;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.BiConsumer;
import org.quoridor.game.clock.PendingMoves;

/**
 * One socket's incoming messages. Each is timed as it arrives, and they are acted on one at a time,
 * which keeps their order. Only the socket's event loop uses it.
 */
final class SocketInbox {
  /** Beyond this the socket is not read, so a flood waits with its sender. */
  private static final int MAX_WAITING = 8;

  private final Queue<Message> waiting = new ArrayDeque<>();
  private final Context loop;
  private final ServerWebSocket socket;
  private final BiConsumer<Message, Runnable> reader;

  /** True at first, so that no answer comes ahead of the snapshot. */
  private boolean busy = true;

  private boolean paused;

  /** A message, and the connection's round trip as it was then. */
  record Message(String text, PendingMoves.Arrival arrival, Duration roundTrip) {}

  /** The reader is given each message, and what to run, on any thread, once it is dealt with. */
  SocketInbox(Context loop, ServerWebSocket socket, BiConsumer<Message, Runnable> reader) {
    this.loop = loop;
    this.socket = socket;
    this.reader = reader;
  }

  void add(Message message) {
    waiting.add(message);
    if (!busy) {
      readNext();
    } else if (waiting.size() >= MAX_WAITING) {
      paused = true;
      socket.pause();
    }
  }

  /** Goes on to the next message. Any thread may call it. */
  void proceed() {
    loop.runOnContext(unused -> readNext());
  }

  private void readNext() {
    Message next = waiting.poll();
    busy = next != null;
    if (next != null) {
      reader.accept(
          next,
          () -> {
            next.arrival().release();
            proceed();
          });
    } else if (paused) {
      paused = false;
      socket.resume();
    }
  }
}
