package org.quoridor.tools;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.net.HttpURLConnection;
import java.net.URI;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.quoridor.cli.OperatorError;

/**
 * A blocking client of the API for one API token. It renews its access token, and waits out the
 * server's outages.
 */
final class ServerClient {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final Duration RETRY = Duration.ofMillis(500);

  /** Streams have a ping every 10 s. */
  private static final Duration TIMEOUT = Duration.ofSeconds(20);

  private static final String DATA = "data:";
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

  private interface Reader<T> {
    T read(InputStream body) throws IOException;
  }

  JsonNode get(String path) {
    return request("GET", path, null, JSON::readTree);
  }

  JsonNode post(String path, Map<String, ?> body) {
    return request("POST", path, body, JSON::readTree);
  }

  void delete(String path) {
    request("DELETE", path, null, JSON::readTree);
  }

  /** Reads an event stream, reconnecting as often as needed, until the handler returns false. */
  void follow(String path, Predicate<JsonNode> handler) {
    request(
        "GET",
        path,
        null,
        body -> {
          BufferedReader lines = new BufferedReader(new InputStreamReader(body, UTF_8));
          for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            if (line.startsWith(DATA)
                && !handler.test(JSON.readTree(line.substring(DATA.length())))) {
              return true;
            }
          }
          throw new IOException("the stream was closed");
        });
  }

  private <T> T request(
      String method, String path, @Nullable Map<String, ?> body, Reader<T> reader) {
    while (true) {
      try {
        String token = accessToken;
        if (token == null) {
          token =
              send("POST", "/auth/token", null, Map.of("apiToken", apiToken), JSON::readTree)
                  .path("accessToken")
                  .asText();
          accessToken = token;
        }
        return send(method, path, token, body, reader);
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
  private <T> T send(
      String method,
      String path,
      @Nullable String token,
      @Nullable Map<String, ?> body,
      Reader<T> reader)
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
    if (away.getAndSet(false)) {
      log.accept("The server is back.");
    }
    try (InputStream answer = http.getInputStream()) {
      return reader.read(answer);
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
      accessToken = null;
      throw new IOException(detail);
    }
    return new Refused(detail);
  }
}
