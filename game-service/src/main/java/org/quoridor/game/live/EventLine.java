package org.quoridor.game.live;

import io.vertx.core.Context;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;

/** Server-sent events. */
final class EventLine extends Line {
  private final HttpServerResponse response;

  EventLine(Context loop, HttpServerRequest request) {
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

  @Override
  void end(Closure why) {
    response.end();
  }

  /** A client cannot answer here: a dead one is found when TCP gives up delivering the pings. */
  @Override
  void probe() {}
}
