package org.quoridor.platform.api;

import io.netty.handler.codec.http.QueryStringDecoder;
import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.MediaType;
import org.quoridor.platform.db.DatabaseMonitor;
import org.quoridor.platform.jobs.Activity;

/** Checks every API request on the event loop, before it is dispatched to a worker thread. */
@Singleton
public class ApiRequestFilter {
  /** Runs before Quarkus's own checks, whose errors are not RFC 9457 problems. */
  public static final int PRIORITY = 1000;

  private final DatabaseMonitor database;
  private final RateLimiter limiter;

  private final LoadShedder overload;
  private final BodyReader bodies;
  private final Activity activity;
  private final ServiceApi service;

  ApiRequestFilter(
      DatabaseMonitor database,
      RateLimiter limiter,
      LoadShedder overload,
      BodyReader bodies,
      Activity activity,
      ServiceApi service) {
    this.service = service;
    this.activity = activity;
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
    if (api || request.path().startsWith("/internal/")) {
      activity.keepBusy();
    }
    try {
      if (api) {
        // Responses carry tokens, passwords and table codes, and all go stale quickly.
        context.response().putHeader(HttpHeaders.CACHE_CONTROL, "no-store");
        check(request);
      }
    } catch (ApiException refusal) {
      request.resume();
      refusal.send(context.response());
      return;
    }
    if (api && !HttpMethod.GET.equals(request.method()) && !service.takesUpload(request.path())) {
      bodies.readAndContinue(context);
    } else {
      context.next();
    }
  }

  private void check(HttpServerRequest request) {
    checkUrl(request.uri());
    limiter.consume(CommonLimit.REQUESTS_BY_ADDRESS, RateLimiter.address(request));
    boolean upload = service.takesUpload(request.path());
    String length = request.getHeader(HttpHeaders.CONTENT_LENGTH);
    if (!upload && length != null && Long.parseLong(length) > StrictJsonParser.MAX_BYTES) {
      throw CommonError.TOO_LARGE.error();
    }
    if (database.isDown()) {
      throw ApiException.databaseUnavailable();
    }
    overload.admit(request.path());
    // Treat every body as JSON whatever its Content-Type, so that `curl -d` works, and ignore
    // Accept. This opens no CSRF hole, because authentication never uses cookies.
    request
        .headers()
        .set(
            HttpHeaders.CONTENT_TYPE,
            upload ? MediaType.APPLICATION_OCTET_STREAM : MediaType.APPLICATION_JSON)
        .remove(HttpHeaders.ACCEPT);
  }

  private static void checkUrl(String uri) {
    try {
      if (QueryStringDecoder.decodeComponent(uri).indexOf('\0') >= 0) {
        throw CommonError.BAD_REQUEST.because("The URL holds a NUL.");
      }
    } catch (IllegalArgumentException e) {
      throw CommonError.BAD_REQUEST.because(
          "The URL has a % that is not followed by two hex digits.");
    }
  }
}
