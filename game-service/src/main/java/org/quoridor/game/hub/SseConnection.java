package org.quoridor.game.hub;

import io.vertx.core.Context;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import org.quoridor.game.hub.ClientConnection.CloseReason;

/** Server-sent events. */
final class SseConnection extends ClientConnection {
  private final HttpServerResponse response;

  SseConnection(Context loop, HttpServerRequest request) {
    super(loop, request.connection(), request.response());
    response =
        request
            .response()
            .setChunked(true)
            .putHeader("Content-Type", "text/event-stream; charset=UTF-8")
            .putHeader("Cache-Control", "no-store")
            .putHeader("X-Accel-Buffering", "no");
  }

  @Override
  void write(String message) {
    response.write("data: " + message + "\n\n");
  }

  /** Vert.x has flushed each write. */
  @Override
  void flushWritten() {}

  @Override
  void end(CloseReason reason) {
    response.end();
  }

  /** SSE clients cannot reply. A dead one is detected when TCP fails to deliver the pings. */
  @Override
  void probe() {}
}
