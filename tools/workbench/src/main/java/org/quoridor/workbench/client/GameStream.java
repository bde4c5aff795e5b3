package org.quoridor.workbench.client;

import io.vertx.core.Future;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpClientResponse;
import io.vertx.core.http.UpgradeRejectedException;
import io.vertx.core.http.WebSocket;
import io.vertx.core.json.JsonObject;
import io.vertx.core.parsetools.RecordParser;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.quoridor.cli.OperatorError;

/**
 * A blocking reader of a WebSocket or a game's event stream. The last message has the type {@code
 * closed}.
 */
public final class GameStream implements AutoCloseable {
  private static final String DATA = "data: ";

  private final BlockingQueue<JsonObject> messages = new LinkedBlockingQueue<>();
  private final @Nullable WebSocket socket;
  private final Runnable closer;

  private GameStream(WebSocket socket) {
    this.socket = socket;
    closer = socket::close;
    socket
        .textMessageHandler(text -> messages.add(new JsonObject(text)))
        .exceptionHandler(closeFollows -> {})
        .closeHandler(unused -> closed());
  }

  private GameStream(HttpClientResponse stream) {
    socket = null;
    closer = stream.request()::reset;
    RecordParser events =
        RecordParser.newDelimited(
            "\n\n",
            event -> messages.add(new JsonObject(event.toString().substring(DATA.length()))));
    stream.handler(events).exceptionHandler(failure -> closed()).endHandler(unused -> closed());
  }

  /** Empty after a 503 or a failed connection. Any other refusal is thrown. */
  public static Optional<GameStream> socket(Api api, String game, Account player) {
    return open(api, () -> api.socket(game, player));
  }

  /** The player's one socket, opened as by {@link #socket}. */
  public static Optional<GameStream> oneSocket(Api api, Account player) {
    return open(api, () -> api.oneSocket(player));
  }

  private static Optional<GameStream> open(Api api, Supplier<Future<WebSocket>> connect) {
    return api.await(
        () ->
            connect
                .get()
                .map(socket -> Optional.of(new GameStream(socket)))
                .otherwise(
                    failure ->
                        failure instanceof UpgradeRejectedException refusal
                            ? refused(refusal.getStatus())
                            : Optional.empty()));
  }

  /** Empty after a 503 or a failed connection. Any other refusal is thrown. */
  public static Optional<GameStream> events(Api api, String game, Account player) {
    return api.await(
        () ->
            api.events(game, player)
                .compose(
                    answer ->
                        Future.succeededFuture(
                            answer.statusCode() == 200
                                ? Optional.of(new GameStream(answer))
                                : refused(answer.statusCode())),
                    noAnswer -> Future.succeededFuture(Optional.empty())));
  }

  private static Optional<GameStream> refused(int status) {
    if (status != 503) {
      throw new OperatorError("The server refused a stream with " + status + ".");
    }
    return Optional.empty();
  }

  private void closed() {
    messages.add(JsonObject.of("type", "closed"));
  }

  /** The next message, if it comes in time. */
  public Optional<JsonObject> poll(Duration timeout) {
    try {
      return Optional.ofNullable(messages.poll(timeout.toMillis(), TimeUnit.MILLISECONDS));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new OperatorError("Interrupted.", e);
    }
  }

  /** Sends a message on a socket. If that has closed, the message is lost. */
  public void send(JsonObject message) {
    Objects.requireNonNull(socket).writeTextMessage(message.encode());
  }

  /** Sends a ping frame, if this is a socket. */
  public void ping() {
    if (socket != null) {
      socket.writePing(Buffer.buffer());
    }
  }

  @Override
  public void close() {
    closer.run();
  }
}
