package org.quoridor.platform.api;

import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.RoutingContext;
import io.vertx.ext.web.impl.RoutingContextInternal;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import org.quoridor.platform.db.ServerClock;

/**
 * Reads a request's body on the event loop, within a deadline, so a slow sender holds no thread.
 */
@Singleton
class BodyReader {
  private static final Duration DEADLINE = Duration.ofSeconds(10);
  private static final long CHECK_MILLIS = 250;

  private final ServerClock clock;

  BodyReader(ServerClock clock) {
    this.clock = clock;
  }

  /** Reads the whole body, then passes the request to the next filter at once. */
  void readAndContinue(RoutingContext context) {
    HttpServerRequest request = context.request();
    HttpServerResponse response = context.response();
    Buffer body = Buffer.buffer();
    long timer = watchDeadline(context);
    request
        .handler(
            part -> {
              if (!response.ended()
                  && body.appendBuffer(part).length() > StrictJsonParser.MAX_BYTES) {
                CommonError.TOO_LARGE.error().send(response);
              }
            })
        .endHandler(
            end -> {
              context.vertx().cancelTimer(timer);
              if (!response.ended()) {
                // Only this internal API can hand an already-read body to Quarkus REST.
                ((RoutingContextInternal) context).setBody(body);
                context.next();
              }
            });
    if (request.headers().contains(HttpHeaders.EXPECT, HttpHeaders.CONTINUE, true)) {
      request.headers().remove(HttpHeaders.EXPECT);
      response.writeContinue();
    }
    request.resume();
  }

  private long watchDeadline(RoutingContext context) {
    Instant deadline = clock.now().plus(DEADLINE);
    return context
        .vertx()
        .setPeriodic(
            CHECK_MILLIS,
            timer -> {
              HttpServerResponse response = context.response();
              if (response.closed() || !clock.now().isBefore(deadline)) {
                context.vertx().cancelTimer(timer);
                if (!response.headWritten()) {
                  CommonError.REQUEST_TIMEOUT
                      .error()
                      .send(response.putHeader(HttpHeaders.CONNECTION, HttpHeaders.CLOSE));
                }
                context.request().connection().close();
              }
            });
  }
}
