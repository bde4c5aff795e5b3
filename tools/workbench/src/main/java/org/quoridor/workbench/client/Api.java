package org.quoridor.workbench.client;

import io.vertx.core.Context;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.Vertx;
import io.vertx.core.VertxOptions;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpClient;
import io.vertx.core.http.HttpClientOptions;
import io.vertx.core.http.HttpClientResponse;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.PoolOptions;
import io.vertx.core.http.RequestOptions;
import io.vertx.core.http.WebSocket;
import io.vertx.core.http.WebSocketClient;
import io.vertx.core.http.WebSocketClientOptions;
import io.vertx.core.http.WebSocketConnectOptions;
import io.vertx.core.json.JsonObject;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.quoridor.cli.OperatorError;
import org.quoridor.postgres.Login;
import org.quoridor.postgres.Processes;

/**
 * An asynchronous client of the public API, on one event loop. Paths are relative to {@code
 * /api/v1}.
 */
public final class Api implements AutoCloseable {
  private static final int MAX_CONNECTIONS = 20_000;

  /** Longer than the longest poll. */
  private static final Duration TIMEOUT = Duration.ofSeconds(35);

  /** What {@code Retry-After} says with a 503. */
  private static final Duration RETRY = Duration.ofSeconds(1);

  private static final int RETRIES = 60;

  private final Vertx vertx =
      Vertx.vertx(
          new VertxOptions()
              .setEventLoopPoolSize(1)
              .setMaxEventLoopExecuteTime(Duration.ofMinutes(1).toNanos()));
  private final Context loop = vertx.getOrCreateContext();
  private final URI base;
  private final HttpClient http;
  private final WebSocketClient sockets;

  public Api(URI base) {
    this.base = base;
    http =
        vertx
            .httpClientBuilder()
            .with(new HttpClientOptions().setKeepAliveTimeout(5))
            .with(new PoolOptions().setHttp1MaxSize(MAX_CONNECTIONS))
            .withConnectHandler(connection -> connection.exceptionHandler(serverHasGone -> {}))
            .build();
    sockets =
        vertx.createWebSocketClient(
            new WebSocketClientOptions().setMaxConnections(MAX_CONNECTIONS));
  }

  public Vertx vertx() {
    return vertx;
  }

  /** Starts work on the event loop, and waits for its result. */
  public <T> T await(Supplier<Future<T>> work) {
    Promise<T> result = Promise.promise();
    loop.runOnContext(
        unused -> Future.succeededFuture().compose(start -> work.get()).onComplete(result));
    try {
      return result.future().toCompletionStage().toCompletableFuture().join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  /** Blocks, and repeats the request after each pause, until it gets an answer other than 503. */
  public Reply awaitAnswer(Supplier<Future<Reply>> request, Duration pause) {
    Reply reply = await(request);
    while (reply.retryable()) {
      Processes.pause(pause);
      reply = await(request);
    }
    return reply;
  }

  public Future<Reply> get(String path, @Nullable Account caller) {
    return send(HttpMethod.GET, path, caller, "");
  }

  public Future<Reply> post(String path, @Nullable Account caller, JsonObject body) {
    return send(HttpMethod.POST, path, caller, body.encode());
  }

  public Future<Reply> put(String path, Account caller, JsonObject body) {
    return send(HttpMethod.PUT, path, caller, body.encode());
  }

  public Future<Reply> patch(String path, Account caller, JsonObject body) {
    return send(HttpMethod.PATCH, path, caller, body.encode());
  }

  public Future<Reply> delete(String path, Account caller) {
    return send(HttpMethod.DELETE, path, caller, "");
  }

  /** The body of a successful GET, retried as by {@link #withRetries}. */
  public Future<JsonObject> fetch(String path, @Nullable Account caller) {
    return withRetries(() -> get(path, caller));
  }

  /** The body of a successful POST, retried as by {@link #withRetries}. */
  public Future<JsonObject> submit(String path, @Nullable Account caller, JsonObject body) {
    return withRetries(() -> post(path, caller, body));
  }

  /** Blocks for the body of a GET, which must succeed at the first attempt. */
  public JsonObject read(String path, @Nullable Account caller) {
    return await(() -> get(path, caller)).expect();
  }

  /** Retries a request after each 503 for up to a minute, and returns the body of the success. */
  public Future<JsonObject> withRetries(Supplier<Future<Reply>> request) {
    return withRetries(request, RETRIES);
  }

  private Future<JsonObject> withRetries(Supplier<Future<Reply>> request, int retries) {
    return request
        .get()
        .compose(
            reply ->
                reply.status() == 503 && retries > 0
                    ? vertx
                        .timer(RETRY.toMillis())
                        .compose(waited -> withRetries(request, retries - 1))
                    : Future.succeededFuture(reply.expect()));
  }

  /** Registers an account with a random password, which is discarded. */
  public Future<Reply> register(String name) {
    return post(
        "/auth/register",
        null,
        JsonObject.of("username", name, "password", Login.randomPassword()));
  }

  /** Joins the queue, and gives the id of the game that comes of it. */
  public Future<String> queue(Account player, JsonObject preferences) {
    return submit("/queue/tickets", player, preferences).compose(ticket -> gameOf(player, ticket));
  }

  /** Queues the players together, and blocks until each has the id of a game. */
  public List<String> queueAll(List<Account> players, JsonObject preferences) {
    return await(
            () -> Future.all(players.stream().map(player -> queue(player, preferences)).toList()))
        .list();
  }

  public Future<Reply> resign(String game, Account player) {
    return post("/games/" + game + "/resign", player, JsonObject.of());
  }

  public Future<Reply> abort(String game, Account player) {
    return post("/games/" + game + "/abort", player, JsonObject.of());
  }

  /** Polls a ticket until it has a game. */
  public Future<String> gameOf(Account player, JsonObject ticket) {
    return switch (ticket.getString("status")) {
      case "matched" -> Future.succeededFuture(ticket.getString("gameId"));
      case "searching" ->
          fetch("/queue/tickets/" + ticket.getString("id") + "?waitSeconds=25", player)
              .compose(polled -> gameOf(player, polled));
      default -> Future.failedFuture(new OperatorError("A ticket ended without a game: " + ticket));
    };
  }

  public Future<Reply> move(String game, Account player, Object move, int ply) {
    return post(
        "/games/" + game + "/moves", player, JsonObject.of("move", move.toString(), "ply", ply));
  }

  /** A player's socket to a game, through a gateway. */
  public Future<WebSocket> socket(URI gateway, String game, Account player) {
    return connect(gateway, "/games/" + game, player);
  }

  /** A player's own stream, through a gateway. */
  public Future<WebSocket> playerSocket(URI gateway, Account player) {
    return connect(gateway, "/stream", player);
  }

  /** A player's one socket, which follows their live games. */
  public Future<WebSocket> oneSocket(Account player) {
    return sockets.connect(
        socketOptions(base, "/stream")
            .setURI("/api/v1/stream/socket?games=true")
            .addHeader("Authorization", "Bearer " + player.token()));
  }

  /** A socket to a game, without a token. */
  public Future<WebSocket> spectatorSocket(String game) {
    return sockets.connect(socketOptions(base, "/games/" + game));
  }

  private Future<WebSocket> connect(URI gateway, String path, Account player) {
    return sockets.connect(
        socketOptions(gateway, path).addHeader("Authorization", "Bearer " + player.token()));
  }

  private static WebSocketConnectOptions socketOptions(URI gateway, String path) {
    return new WebSocketConnectOptions()
        .setHost(gateway.getHost())
        .setPort(gateway.getPort())
        .setURI("/api/v1" + path + "/socket");
  }

  /** A player's socket to a game. */
  public Future<WebSocket> socket(String game, Account player) {
    return socket(base, game, player);
  }

  /** Opens a player's event stream of a game. Completes when the response headers arrive. */
  Future<HttpClientResponse> events(String game, Account player) {
    return http.request(options(HttpMethod.GET, "/games/" + game + "/events", player))
        .compose(request -> request.exceptionHandler(reportedByItsResponse -> {}).send());
  }

  private RequestOptions options(HttpMethod method, String path, @Nullable Account caller) {
    boolean secure = base.getScheme().equals("https");
    int usualPort = secure ? 443 : 80;
    RequestOptions options =
        new RequestOptions()
            .setMethod(method)
            .setSsl(secure)
            .setHost(base.getHost())
            .setPort(base.getPort() < 0 ? usualPort : base.getPort())
            .setURI("/api/v1" + path)
            .setIdleTimeout(TIMEOUT.toMillis());
    if (caller != null) {
      options.putHeader("Authorization", "Bearer " + caller.token());
    }
    return options;
  }

  private Future<Reply> send(
      HttpMethod method, String path, @Nullable Account caller, String body) {
    return http.request(options(method, path, caller))
        .compose(
            request ->
                (body.isEmpty() ? request.send() : request.send(body))
                    .compose(
                        answer ->
                            answer
                                .exceptionHandler(reportedByItsBody -> {})
                                .body()
                                .map(content -> new Reply(answer.statusCode(), content))))
        .otherwise(failure -> new Reply(0, Buffer.buffer(String.valueOf(failure.getMessage()))));
  }

  @Override
  public void close() {
    vertx.close().toCompletionStage().toCompletableFuture().join();
  }
}
