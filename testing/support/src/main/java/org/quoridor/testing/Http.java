package org.quoridor.testing;

import io.restassured.RestAssured;
import io.restassured.specification.RequestSpecification;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * An HTTP client of the service under test. Each has its own client address, so that tests do not
 * share rate limits. Single quotes in a body become double quotes.
 */
public record Http(@Nullable String token, String address, @Nullable URI elsewhere) {
  private static final AtomicInteger CLIENTS = new AtomicInteger();

  public static Http anonymous() {
    return as(null);
  }

  public static Http as(@Nullable String token) {
    int number = CLIENTS.incrementAndGet();
    return new Http(token, "127.1." + number / 256 % 256 + "." + number % 256, null);
  }

  /** The service's port is known only once it has started, which may be after this was made. */
  public URI server() {
    return elsewhere == null ? URI.create("http://127.0.0.1:" + RestAssured.port) : elsewhere;
  }

  /** The same caller, at another server. */
  public Http at(URI other) {
    return new Http(token, address, other);
  }

  public RequestSpecification request() {
    RequestSpecification request =
        RestAssured.given()
            .baseUri(server().toString())
            .port(server().getPort())
            .basePath("/api/v1")
            .header("X-Forwarded-For", address);
    return token == null ? request : request.header("Authorization", "Bearer " + token);
  }

  public Answer get(String path) {
    return new Answer(request().get(path));
  }

  /** Gets a path outside {@code /api/v1}, exactly as it is written. */
  public Answer getRaw(String path) {
    return new Answer(request().basePath("").urlEncodingEnabled(false).get(path));
  }

  public Answer post(String path) {
    return new Answer(request().post(path));
  }

  public Answer post(String path, String body) {
    return new Answer(withBody(body).post(path));
  }

  public Answer put(String path, String body) {
    return new Answer(withBody(body).put(path));
  }

  public Answer patch(String path, String body) {
    return new Answer(withBody(body).patch(path));
  }

  public Answer delete(String path) {
    return new Answer(request().delete(path));
  }

  public Answer delete(String path, String body) {
    return new Answer(withBody(body).delete(path));
  }

  private RequestSpecification withBody(String body) {
    return request()
        .contentType("application/json")
        .body(body.replace('\'', '"').getBytes(StandardCharsets.UTF_8));
  }
}
