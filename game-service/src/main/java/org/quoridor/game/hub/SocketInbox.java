package org.quoridor.game.hub;

import io.vertx.core.Context;
import io.vertx.core.http.ServerWebSocket;
import java.util.ArrayDeque;
import java.util.Queue;
import org.quoridor.game.hub.StreamHandler.Task;

/**
 * Queues one socket's incoming messages, and handles them one at a time, in order. It is confined
 * to the socket's event loop.
 */
final class SocketInbox {
  /** With this many queued, the socket is paused, which applies back-pressure to the sender. */
  private static final int MAX_WAITING = 8;

  private final Queue<Task> waiting = new ArrayDeque<>();
  private final Context loop;
  private final ServerWebSocket socket;

  /** Initially true, so that no reply is sent before the snapshot. */
  private boolean busy = true;

  private boolean paused;

  SocketInbox(Context loop, ServerWebSocket socket) {
    this.loop = loop;
    this.socket = socket;
  }

  /** The task must never complete exceptionally. */
  void add(Task task) {
    waiting.add(task);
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
    Task next = waiting.poll();
    busy = next != null;
    if (next != null) {
      next.run()
          .thenRun(
              () -> {
                next.done();
                proceed();
              });
    } else if (paused) {
      paused = false;
      socket.resume();
    }
  }
}
