package org.quoridor.gateway;

import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import java.util.List;

/**
 * Lets pages from other origins call the API. No cookie carries authority, so credentials are never
 * allowed.
 *
 * @param origins such as {@code https://play.example}, or {@code *} for any
 */
public record Cors(List<String> origins) {
  public Cors {
    for (String origin : origins) {
      if (!origin.matches("\\*|[a-z][a-z0-9+.-]*://[^/\\s]+")) {
        throw new IllegalArgumentException(
            origin + " is not an origin such as https://play.example, or *");
      }
    }
  }

  /**
   * Marks the response as readable by an allowed origin. Returns whether it has answered a
   * preflight.
   */
  boolean handle(HttpServerRequest request) {
    if (origins.isEmpty()) {
      return false;
    }
    HttpServerResponse response = request.response().putHeader("Vary", "Origin");
    String origin = request.getHeader("Origin");
    if (origin == null || !(origins.contains("*") || origins.contains(origin))) {
      return false;
    }
    response
        .putHeader("Access-Control-Allow-Origin", origins.contains("*") ? "*" : origin)
        .putHeader("Access-Control-Expose-Headers", "Retry-After");
    if (!HttpMethod.OPTIONS.equals(request.method())) {
      return false;
    }
    response
        .putHeader("Access-Control-Allow-Methods", "GET, POST, PUT, PATCH, DELETE")
        .putHeader("Access-Control-Allow-Headers", "Authorization, Content-Type")
        .putHeader("Access-Control-Max-Age", "7200")
        .setStatusCode(204)
        .end();
    return true;
  }
}
