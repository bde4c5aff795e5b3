package org.quoridor.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A test client of a game's or a player's WebSocket or event stream. It queues messages in order;
 * the last is {@code closed}.
 */
public final class StreamClient implements AutoCloseable {
  private static final HttpClient CLIENT =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  private final BlockingQueue<JsonNode> messages = new LinkedBlockingQueue<>();
  private @Nullable WebSocket socket;
  private Runnable closer = () -> {};

  private StreamClient() {}

  /** Opens {@code /games/ID/socket}, with the caller's token, if any, in a header. */
  public static StreamClient socket(Http caller, String game, String... query) {
    return socket(CLIENT, caller, game, query);
  }

  /** The same through a given client, such as one that trusts a test's certificate. */
  public static StreamClient socket(HttpClient client, Http caller, String game, String... query) {
    StreamClient live = new StreamClient();
    WebSocket.Builder builder =
        client.newWebSocketBuilder().header("X-Forwarded-For", caller.address());
    if (caller.token() != null) {
      builder.header("Authorization", "Bearer " + caller.token());
    }
    URI uri =
        URI.create(
            caller.server().getScheme().replace("http", "ws")
                + "://"
                + caller.server().getAuthority()
                + "/api/v1"
                + game
                + "/socket?"
                + String.join("&", query));
    WebSocket socket = builder.buildAsync(uri, live.new Listener()).join();
    live.socket = socket;
    live.closer = socket::abort;
    return live;
  }

  /** Opens {@code /games/ID/events}. */
  public static StreamClient events(Http caller, String game) {
    return events(CLIENT, caller, game);
  }

  /** The same through a given client. */
  public static StreamClient events(HttpClient client, Http caller, String game) {
    StreamClient live = new StreamClient();
    HttpRequest.Builder request =
        HttpRequest.newBuilder(caller.server().resolve("/api/v1" + game + "/events"))
            .header("X-Forwarded-For", caller.address());
    if (caller.token() != null) {
      request.header("Authorization", "Bearer " + caller.token());
    }
    HttpResponse<Stream<String>> response =
        client.sendAsync(request.build(), HttpResponse.BodyHandlers.ofLines()).join();
    assertThat(response.statusCode()).isEqualTo(200);
    Thread reader = new Thread(() -> live.read(response.body()));
    reader.setDaemon(true);
    reader.start();
    live.closer = response.body()::close;
    return live;
  }

  private void read(Stream<String> lines) {
    try {
      lines
          .filter(line -> !line.isEmpty())
          .forEach(line -> messages.add(Answer.parse(line.substring("data: ".length()))));
      closed(0);
    } catch (UncheckedIOException e) {
      closed(-1);
    }
  }

  private void closed(int code) {
    messages.add(Answer.parse("{\"type\": \"closed\", \"code\": " + code + "}"));
  }

  /** Sends JSON written with single quotes. */
  public StreamClient send(String message) {
    Objects.requireNonNull(socket).sendText(message.replace('\'', '"'), true).join();
    return this;
  }

  public StreamClient move(String move, int ply) {
    return send("{'type': 'move', 'move': '%s', 'ply': %d}".formatted(move, ply));
  }

  /** The next message of a type. Only pings and presence may come before it. */
  public JsonNode next(String type) {
    JsonNode message =
        nextExcept(Stream.of("ping", "presence").filter(other -> !other.equals(type)).toList());
    assertThat(message.path("type").asText()).as(message::toString).isEqualTo(type);
    return message;
  }

  /** The next message that is neither a ping nor about presence. */
  public JsonNode next() {
    return nextExcept(List.of("ping", "presence"));
  }

  /** Skips to the next message of a type. */
  public JsonNode skipTo(String type) {
    JsonNode message = nextExcept(List.of());
    while (!message.path("type").asText().equals(type)) {
      assertThat(message.path("type").asText())
          .as("while waiting for " + type)
          .isNotEqualTo("closed");
      message = nextExcept(List.of());
    }
    return message;
  }

  private JsonNode nextExcept(List<String> skipped) {
    long deadline = System.nanoTime() + Waiting.TIMEOUT.toNanos();
    try {
      while (true) {
        JsonNode message =
            Objects.requireNonNull(
                messages.poll(deadline - System.nanoTime(), TimeUnit.NANOSECONDS),
                "No message came");
        if (!skipped.contains(message.path("type").asText())) {
          return message;
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(e);
    }
  }

  @Override
  public void close() {
    closer.run();
  }

  private final class Listener implements WebSocket.Listener {
    private final StringBuilder text = new StringBuilder();

    @Override
    public @Nullable CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
      text.append(part);
      if (last) {
        messages.add(Answer.parse(text.toString()));
        text.setLength(0);
      }
      from.request(1);
      return null;
    }

    @Override
    public @Nullable CompletionStage<?> onClose(WebSocket from, int code, String reason) {
      closed(code);
      return null;
    }

    @Override
    public void onError(WebSocket from, Throwable failure) {
      closed(-1);
    }
  }
}
