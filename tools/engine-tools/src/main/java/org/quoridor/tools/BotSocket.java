package org.quoridor.tools;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.net.http.WebSocketHandshakeException;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.quoridor.cli.OperatorError;

/**
 * The account's one WebSocket. It reconnects as often as needed, with a new token once the old one
 * is refused.
 */
final class BotSocket {
  private static final Set<String> STALE_TOKEN =
      Set.of("token_expired", "token_revoked", "invalid_token", "banned");
  private static final String CLOSED = "";

  private final HttpClient http =
      HttpClient.newBuilder().connectTimeout(ServerClient.TIMEOUT).build();
  private final ServerClient server;
  private volatile @Nullable WebSocket open;

  BotSocket(ServerClient server) {
    this.server = server;
  }

  /** Passes each message to the handler, which must not block. It ends only by throwing. */
  void follow(Consumer<JsonNode> handler) {
    server.untilDone(
        token -> {
          BlockingQueue<String> messages = new LinkedBlockingQueue<>();
          WebSocket socket = connect(token, messages);
          open = socket;
          server.answered();
          try {
            while (true) {
              handler.accept(next(messages));
            }
          } finally {
            socket.abort();
          }
        });
  }

  /** Without a connection the command is lost. The next connection's {@code ready} says so. */
  synchronized void send(Map<String, ?> command) {
    WebSocket socket = open;
    if (socket != null) {
      socket
          .sendText(ServerClient.JSON.valueToTree(command).toString(), true)
          .orTimeout(ServerClient.TIMEOUT.toSeconds(), TimeUnit.SECONDS)
          .exceptionally(closeFollows -> socket)
          .join();
    }
  }

  private WebSocket connect(String token, BlockingQueue<String> messages) throws IOException {
    try {
      return http.newWebSocketBuilder()
          .connectTimeout(ServerClient.TIMEOUT)
          .header("Authorization", "Bearer " + token)
          .buildAsync(server.socketUrl(), new Listener(messages))
          .join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof WebSocketHandshakeException refusal
          && Set.of(401, 403).contains(refusal.getResponse().statusCode())) {
        server.discardAccessToken();
      }
      throw new IOException("its socket did not open", e);
    }
  }

  private JsonNode next(BlockingQueue<String> messages) throws IOException {
    String text;
    try {
      text = messages.poll(ServerClient.TIMEOUT.toSeconds(), TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new OperatorError("Interrupted.", e);
    }
    if (text == null || text.equals(CLOSED)) {
      throw new IOException("its socket was closed");
    }
    JsonNode message = ServerClient.JSON.readTree(text);
    if (STALE_TOKEN.contains(message.path("code").asText())) {
      server.discardAccessToken();
      throw new IOException(message.path("detail").asText());
    }
    return message;
  }

  private static final class Listener implements WebSocket.Listener {
    private final BlockingQueue<String> messages;
    private final StringBuilder text = new StringBuilder();

    Listener(BlockingQueue<String> messages) {
      this.messages = messages;
    }

    @Override
    public @Nullable CompletionStage<?> onText(WebSocket socket, CharSequence part, boolean last) {
      text.append(part);
      if (last) {
        messages.add(text.toString());
        text.setLength(0);
      }
      socket.request(1);
      return null;
    }

    @Override
    public @Nullable CompletionStage<?> onClose(WebSocket socket, int code, String reason) {
      messages.add(CLOSED);
      return null;
    }

    @Override
    public void onError(WebSocket socket, Throwable failure) {
      messages.add(CLOSED);
    }
  }
}
