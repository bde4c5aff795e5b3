package org.quoridor.gateway;

import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.TooLongHttpHeaderException;
import io.netty.handler.codec.http.TooLongHttpLineException;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.core.json.JsonObject;
import org.jspecify.annotations.Nullable;

/** The errors that the gateway answers itself, in the services' form and with their codes. */
record Problem(int status, String code, String detail) {
  private static final String MEDIA_TYPE = "application/problem+json";
  private static final int RETRY_AFTER_SECONDS = 1;

  static final Problem NO_ROUTE =
      new Problem(
          404, "not_found", "There is no such route. The API is described at /q/swagger-ui.");
  static final Problem BROKEN_ESCAPE =
      new Problem(400, "bad_request", "The URL has a % that is not followed by two hex digits.");
  static final Problem SLOW_HEADERS =
      new Problem(408, "request_timeout", "The request's headers did not arrive within 10 s.");
  static final Problem SLOW_BODY =
      new Problem(408, "request_timeout", "The request's body did not arrive within 10 s.");

  static final Problem OVERLOADED =
      new Problem(503, "unavailable", "The server is overloaded. Retry in a moment.");

  static Problem unavailable(Service service) {
    return new Problem(503, "unavailable", service + " is not answering. Retry in a moment.");
  }

  /** Why a request could not be read as HTTP. */
  static Problem unreadable(@Nullable Throwable cause) {
    if (cause instanceof TooLongHttpLineException) {
      return new Problem(414, "uri_too_long", "The request line is longer than 4 KiB.");
    }
    return cause instanceof TooLongHttpHeaderException
        ? new Problem(431, "headers_too_large", "The headers are larger than 16 KiB.")
        : new Problem(400, "bad_request", "The request is not well-formed HTTP.");
  }

  void send(HttpServerResponse response) {
    if (response.headWritten() || response.closed()) {
      return;
    }
    if (status == 503) {
      response.putHeader("Retry-After", String.valueOf(RETRY_AFTER_SECONDS));
    }
    response.setStatusCode(status).putHeader("Content-Type", MEDIA_TYPE).end(body());
  }

  /** A raw HTTP response, for a connection whose request headers never arrived. */
  byte[] asRawResponse() {
    Buffer body = body();
    String head =
        String.join(
            "\r\n",
            "HTTP/1.1 " + HttpResponseStatus.valueOf(status),
            "Content-Type: " + MEDIA_TYPE,
            "Content-Length: " + body.length(),
            "Connection: close");
    return Buffer.buffer(head + "\r\n\r\n").appendBuffer(body).getBytes();
  }

  private Buffer body() {
    return new JsonObject()
        .put("type", "about:blank")
        .put("title", HttpResponseStatus.valueOf(status).reasonPhrase())
        .put("status", status)
        .put("code", code)
        .put("detail", detail)
        .mergeIn(
            status == 503
                ? JsonObject.of("retryAfterSeconds", RETRY_AFTER_SECONDS)
                : JsonObject.of())
        .toBuffer();
  }
}
