package org.quoridor.common.api;

import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import io.vertx.ext.web.impl.RoutingContextInternal;
import jakarta.inject.Singleton;
import java.time.Instant;
import org.quoridor.common.db.ServerClock;

/**
 * Reads a request's body on the event loop, and notes when the last of it came. A slow sender then
 * holds no thread, and a move is timed neither from its headers nor from when a thread was free.
 */
@Singleton
public class Arrival {
  private static final String KEY = Arrival.class.getName();

  private final ServerClock clock;

  Arrival(ServerClock clock) {
    this.clock = clock;
  }

  /** When the whole of a request with a body had been received. */
  public static Instant of(RoutingContext request) {
    return request.get(KEY);
  }

  void readThenGoOn(RoutingContext context) {
    HttpServerRequest request = context.request();
    Buffer body = Buffer.buffer();
    request
        .handler(
            part -> {
              if (body.length() <= JsonBodies.MAX_BYTES
                  && body.appendBuffer(part).length() > JsonBodies.MAX_BYTES) {
                ErrorCode.TOO_LARGE.error().send(context.response());
              }
            })
        .endHandler(
            end -> {
              if (body.length() <= JsonBodies.MAX_BYTES) {
                ((RoutingContextInternal) context).setBody(body);
                context.put(KEY, clock.now()).next();
              }
            });
    if (request.headers().contains(HttpHeaders.EXPECT, HttpHeaders.CONTINUE, true)) {
      request.headers().remove(HttpHeaders.EXPECT);
      context.response().writeContinue();
    }
    request.resume();
  }
}
