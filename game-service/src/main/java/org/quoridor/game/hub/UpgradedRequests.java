package org.quoridor.game.hub;

import io.quarkus.vertx.http.runtime.filters.QuarkusRequestWrapper;
import io.vertx.core.http.HttpServerRequest;
import java.lang.reflect.Method;

/**
 * Tells Quarkus that a request has become a WebSocket. Its graceful shutdown waits for every
 * response to end, and an upgrade's never does, so one socket in the service's whole life would
 * make the stop time out. Quarkus has no public way to say so.
 */
final class UpgradedRequests {
  private UpgradedRequests() {}

  static void markDone(HttpServerRequest request) {
    // In dev mode there is no graceful shutdown, and so no wrapper.
    if (request.getCookie(QuarkusRequestWrapper.FAKE_COOKIE_NAME) == null) {
      return;
    }
    try {
      Method done = QuarkusRequestWrapper.class.getDeclaredMethod("done");
      done.setAccessible(true);
      done.invoke(QuarkusRequestWrapper.get(request));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Quarkus has changed how it counts requests", e);
    }
  }
}
