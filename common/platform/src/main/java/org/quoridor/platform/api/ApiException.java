package org.quoridor.platform.api;

import io.netty.handler.codec.http.HttpResponseStatus;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.core.json.JsonObject;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jboss.logging.Logger;
import org.quoridor.platform.db.DatabaseErrors;

/** An error that reaches the client as an RFC 9457 problem. Created by {@link ErrorCode}. */
public final class ApiException extends WebApplicationException {
  public static final String MEDIA_TYPE = "application/problem+json";

  private static final long serialVersionUID = 1;
  private static final Logger LOG = Logger.getLogger(ApiException.class);

  private final ErrorCode code;
  private final String detail;
  private final transient Map<String, Object> members = new LinkedHashMap<>();
  private Duration retryAfter = Duration.ofSeconds(1);

  ApiException(ErrorCode code, String detail) {
    super(detail, code.status());
    this.code = code;
    this.detail = detail;
  }

  /** Maps any failure to a client-facing error. Unexpected failures are logged and counted. */
  public static ApiException from(Throwable failure) {
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof ApiException refusal) {
        return refusal;
      }
    }
    if (DatabaseErrors.isTransient(failure)) {
      return databaseUnavailable();
    }
    LOG.error("A request failed", failure);
    ServerErrors.count();
    return CommonError.INTERNAL_ERROR.because("The server failed, and has logged why.");
  }

  public static ApiException databaseUnavailable() {
    return CommonError.UNAVAILABLE.because("The database is not answering. Retry in a moment.");
  }

  public ErrorCode code() {
    return code;
  }

  public String detail() {
    return detail;
  }

  /** Adds a field to the problem body, such as the id of a conflicting resource. */
  public ApiException with(String name, Object value) {
    members.put(name, value instanceof Number || value instanceof List ? value : value.toString());
    return this;
  }

  public ApiException retryAfter(Duration wait) {
    retryAfter = wait;
    return this;
  }

  private long retryAfterSeconds() {
    return Math.max(1, retryAfter.plusMillis(999).toSeconds());
  }

  public JsonObject body() {
    JsonObject wait =
        code.status() == 429 || code.status() == 503
            ? JsonObject.of("retryAfterSeconds", retryAfterSeconds())
            : JsonObject.of();
    return new JsonObject()
        .put("type", "about:blank")
        .put("title", HttpResponseStatus.valueOf(code.status()).reasonPhrase())
        .put("status", code.status())
        .put("code", code.code())
        .put("detail", detail)
        .mergeIn(wait)
        .mergeIn(new JsonObject(members));
  }

  private Map<String, String> headers() {

    return switch (code.status()) {
      case 401 -> Map.of("Content-Type", MEDIA_TYPE, "WWW-Authenticate", "Bearer");
      case 429, 503 ->
          Map.of("Content-Type", MEDIA_TYPE, "Retry-After", String.valueOf(retryAfterSeconds()));
      default -> Map.of("Content-Type", MEDIA_TYPE);
    };
  }

  Response toResponse() {
    Response.ResponseBuilder response = Response.status(code.status());
    headers().forEach(response::header);
    return response.entity(body().toBuffer().getBytes()).build();
  }

  /** Sends this error for a request that is handled outside JAX-RS. */
  public void send(HttpServerResponse response) {
    if (!response.headWritten() && !response.closed()) {
      response.headers().setAll(headers());
      response.setStatusCode(code.status()).end(body().toBuffer());
    }
  }

  /** These errors are ordinary responses, so skip the cost of a stack trace. */
  @Override
  public synchronized Throwable fillInStackTrace() {
    return this;
  }
}
