package org.quoridor.common.api;

import io.netty.handler.codec.http.QueryStringDecoder;
import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.MediaType;
import org.quoridor.common.db.DatabaseWatch;
import org.quoridor.common.limits.Limit;
import org.quoridor.common.limits.RateLimiter;

/** What is checked of every API request before it is given a thread. */
@Singleton
public class RequestGuard {
  /** Ahead of Quarkus's own checks, whose refusals are not problems. */
  public static final int PRIORITY = 1000;

  private final DatabaseWatch database;
  private final RateLimiter limiter;

  private final Overload overload;
  private final BodyReader bodies;

  RequestGuard(DatabaseWatch database, RateLimiter limiter, Overload overload, BodyReader bodies) {
    this.bodies = bodies;
    this.overload = overload;
    this.database = database;
    this.limiter = limiter;
  }

  void register(@Observes Filters filters) {
    filters.register(this::guard, PRIORITY);
  }

  private void guard(RoutingContext context) {
    HttpServerRequest request = context.request();
    boolean api = request.path().startsWith("/api/");
    try {
      if (api) {
        // Answers carry tokens, passwords and table codes, and none stays true for long.
        context.response().putHeader(HttpHeaders.CACHE_CONTROL, "no-store");
        check(request);
      }
    } catch (ApiException refusal) {
      request.resume();
      refusal.send(context.response());
      return;
    }
    if (api && !HttpMethod.GET.equals(request.method())) {
      bodies.readThenGoOn(context);
    } else {
      context.next();
    }
  }

  private void check(HttpServerRequest request) {
    checkUrl(request.uri());
    limiter.spend(Limit.REQUESTS_BY_ADDRESS, RateLimiter.address(request));
    String length = request.getHeader(HttpHeaders.CONTENT_LENGTH);
    if (length != null && Long.parseLong(length) > JsonBodies.MAX_BYTES) {
      throw ErrorCode.TOO_LARGE.error();
    }
    if (database.away()) {
      throw ApiException.databaseAway();
    }
    overload.admit(request.path());
    // Every body is JSON whatever it is labelled, so that `curl -d` works, and every route has one
    // representation. No cookie carries authority here, so a forged form can do nothing.
    request
        .headers()
        .set(HttpHeaders.CONTENT_TYPE, MediaType.APPLICATION_JSON)
        .remove(HttpHeaders.ACCEPT);
  }

  private static void checkUrl(String uri) {
    try {
      if (QueryStringDecoder.decodeComponent(uri).indexOf('\0') >= 0) {
        throw ErrorCode.BAD_REQUEST.because("The URL holds a NUL.");
      }
    } catch (IllegalArgumentException e) {
      throw ErrorCode.BAD_REQUEST.because(
          "The URL has a % that is not followed by two hex digits.");
    }
  }
}
