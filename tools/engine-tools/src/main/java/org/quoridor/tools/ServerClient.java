package org.quoridor.tools;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.quoridor.cli.OperatorError;

/**
 * A blocking client of the API for one API token. It renews its access token, and waits out the
 * server's outages.
 */
final class ServerClient {
  static final ObjectMapper JSON = new ObjectMapper();
  static final Duration RETRY = Duration.ofMillis(500);

  /** The socket has a ping every 10 s. */
  static final Duration TIMEOUT = Duration.ofSeconds(20);

  private static final Set<String> FATAL = Set.of("invalid_api_token", "banned");

  private final String base;
  private final String apiToken;
  private final Consumer<String> log;
  private final AtomicBoolean away = new AtomicBoolean();
  private volatile @Nullable String accessToken;

  ServerClient(URI server, String apiToken, Consumer<String> log) {
    base = server.toString().replaceFirst("/*(api/v1/?)?$", "") + "/api/v1";
    this.apiToken = apiToken;
    this.log = log;
  }

  /** The server refused a request, and would refuse it again. */
  static final class Refused extends RuntimeException {
    private static final long serialVersionUID = 1;

    Refused(String detail) {
      super(detail);
    }
  }

  /** Work with an access token. It throws an IOException if it may succeed later. */
  interface Attempt<T> {
    T run(String accessToken) throws IOException;
  }

  JsonNode get(String path) {
    return request("GET", path, null);
  }

  JsonNode post(String path, Map<String, ?> body) {
    return request("POST", path, body);
  }

  void delete(String path) {
    request("DELETE", path, null);
  }

  URI socketUrl() {
    return URI.create(base.replaceFirst("http", "ws") + "/stream/socket");
  }

  /** The next attempt gets a new access token. */
  void discardAccessToken() {
    accessToken = null;
  }

  void answered() {
    if (away.getAndSet(false)) {
      log.accept("The server is back.");
    }
  }

  private JsonNode request(String method, String path, @Nullable Map<String, ?> body) {
    return untilDone(token -> send(method, path, token, body));
  }

  <T> T untilDone(Attempt<T> attempt) {
    while (true) {
      try {
        String token = accessToken;
        if (token == null) {
          token =
              send("POST", "/auth/token", null, Map.of("apiToken", apiToken))
                  .path("accessToken")
                  .asText();
          accessToken = token;
        }
        return attempt.run(token);
      } catch (JsonProcessingException e) {
        throw new OperatorError(base + " does not answer as a Quoridor server.", e);
      } catch (IOException e) {
        if (!away.getAndSet(true)) {
          log.accept("Waiting for the server: " + e.getMessage());
        }
        LockSupport.parkNanos(RETRY.toNanos());
      }
    }
  }

  /** Throws an IOException if the same request may succeed later. */
  private JsonNode send(
      String method, String path, @Nullable String token, @Nullable Map<String, ?> body)
      throws IOException {
    HttpURLConnection http = (HttpURLConnection) URI.create(base + path).toURL().openConnection();
    http.setRequestMethod(method);
    http.setConnectTimeout((int) TIMEOUT.toMillis());
    http.setReadTimeout((int) TIMEOUT.toMillis());
    http.setRequestProperty("Accept", "*/*");
    if (token != null) {
      http.setRequestProperty("Authorization", "Bearer " + token);
    }
    if (body != null) {
      http.setDoOutput(true);
      http.setRequestProperty("Content-Type", "application/json");
      JSON.writeValue(http.getOutputStream(), body);
    }
    int status = http.getResponseCode();
    if (status >= 400) {
      throw refusal(http, status);
    }
    answered();
    try (InputStream answer = http.getInputStream()) {
      return JSON.readTree(answer);
    }
  }

  private RuntimeException refusal(HttpURLConnection http, int status) throws IOException {
    if (status >= 500) {
      throw new IOException("it answered " + status);
    }
    JsonNode problem =
        JSON.readTree(
            Objects.requireNonNullElseGet(http.getErrorStream(), InputStream::nullInputStream));
    String detail = problem.path("detail").asText("The server answered " + status + ".");
    if (FATAL.contains(problem.path("code").asText())) {
      return new OperatorError(detail);
    }
    if (status == 401) {
      discardAccessToken();
      throw new IOException(detail);
    }
    return new Refused(detail);
  }
}
