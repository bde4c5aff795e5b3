package org.quoridor.testing;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.function.Function;
import org.apache.commons.io.function.Uncheck;

/**
 * Stands in for a push service, Telegram or a webhook's owner, on loopback. It keeps every request.
 */
public final class Receiver {
  private final List<Request> requests = new CopyOnWriteArrayList<>();
  private final Map<String, Function<Request, Reply>> replies = new ConcurrentHashMap<>();
  private final HttpServer server;

  /** With port 0, it takes a free one. */
  public Receiver(int port) {
    server =
        Uncheck.get(
            () ->
                HttpServer.create(
                    new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0));
    server.setExecutor(Executors.newCachedThreadPool());
    server.createContext("/", this::handle);
    server.start();
  }

  /** What was posted. */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  public record Request(String path, Headers headers, byte[] body) {
    public String text() {
      return new String(body, StandardCharsets.UTF_8);
    }

    public JsonNode json() {
      return Answer.parse(text());
    }

    public String header(String name) {
      return String.valueOf(headers.getFirst(name));
    }
  }

  /** An answer. Single quotes in its body become double quotes. */
  public record Reply(int status, Map<String, String> headers, String body) {
    public static Reply of(int status, String body) {
      return new Reply(status, Map.of(), body);
    }
  }

  public String origin() {
    return "http://127.0.0.1:" + server.getAddress().getPort();
  }

  /** Other paths get 201. */
  public void answer(String path, Function<Request, Reply> reply) {
    replies.put(path, reply);
  }

  public List<Request> at(String path) {
    return requests.stream().filter(request -> request.path().equals(path)).toList();
  }

  public void reset() {
    requests.clear();
    replies.clear();
  }

  public void stop() {
    server.stop(0);
  }

  private void handle(HttpExchange exchange) throws IOException {
    try (exchange) {
      Request request =
          new Request(
              exchange.getRequestURI().getPath(),
              exchange.getRequestHeaders(),
              exchange.getRequestBody().readAllBytes());
      Function<Request, Reply> answer =
          replies.getOrDefault(request.path(), any -> Reply.of(201, ""));
      requests.add(request);
      Reply reply = answer.apply(request);
      reply.headers().forEach(exchange.getResponseHeaders()::add);
      exchange.sendResponseHeaders(reply.status(), 0);
      exchange
          .getResponseBody()
          .write(reply.body().replace('\'', '"').getBytes(StandardCharsets.UTF_8));
    }
  }
}
