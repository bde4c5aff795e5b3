package org.quoridor.gateway;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.dns.AddressResolverOptions;
import io.vertx.core.http.HttpServer;
import io.vertx.core.http.HttpServerRequest;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.quoridor.postgres.Processes;

/** A real gateway, in front of services that answer only when the test lets them. */
class SheddingTest {
  private final Vertx vertx = Vertx.vertx();
  private final HttpClient client =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final List<HttpServerRequest> held = new CopyOnWriteArrayList<>();
  private final int port = Processes.freePort();
  private Gateway gateway;

  @BeforeEach
  void open() throws IOException {
    HttpServer services =
        join(
            vertx
                .createHttpServer()
                .requestHandler(
                    request -> {
                      if (request.query() == null) {
                        request.response().end();
                      } else {
                        held.add(request);
                      }
                    })
                .listen(0, "127.0.0.1"));
    List<URI> replicas = List.of(URI.create("http://127.0.0.1:" + services.actualPort()));
    gateway =
        Gateway.open(
            new Gateway.Options(
                "127.0.0.1",
                port,
                OptionalInt.empty(),
                OptionalInt.empty(),
                Map.of(
                    Service.GAME,
                    replicas,
                    Service.RATING,
                    replicas,
                    Service.MATCHMAKING,
                    replicas),
                new TrustedProxies(List.of()),
                new Cors(List.of())),
            1,
            () -> 0,
            new AddressResolverOptions(),
            upstream -> true);
    eventually(gateway::allReady);
  }

  @AfterEach
  void close() {
    gateway.close();
    join(vertx.close());
  }

  @Test
  void aServiceThatIsBehindIsSparedAllButPlayUntilItAnswers() {
    List<CompletableFuture<HttpResponse<String>>> waiting = hold("/games", LoadShedder.PER_REPLICA);

    HttpResponse<String> refusal = get("/games").join();
    assertThat(refusal.statusCode()).isEqualTo(503);
    assertThat(refusal.headers().firstValue("Retry-After")).hasValue("1");
    assertThat(refusal.body()).contains("\"unavailable\"", "overloaded");
    assertThat(List.of("/games/1/moves", "/games/1/events", "/games/1/socket", "/leaderboard"))
        .allSatisfy(path -> assertThat(status(path)).isEqualTo(200));
    assertThat(fetch("/static/main.js").join().statusCode()).isEqualTo(200);

    answer(waiting);
    assertThat(status("/games")).isEqualTo(200);
  }

  @Test
  void requestsThatFailLeaveTheBacklogToo() {
    List<CompletableFuture<HttpResponse<String>>> waiting = hold("/games", LoadShedder.PER_REPLICA);

    held.forEach(request -> request.connection().close());

    assertThat(waiting).allSatisfy(answer -> assertThat(answer.join().statusCode()).isEqualTo(503));
    held.clear();
    answer(hold("/games", LoadShedder.PER_REPLICA));
  }

  @Test
  void aRequestCountsOnlyOnceItsBodyHasCome() throws IOException {
    List<Socket> senders = new ArrayList<>();
    try {
      while (senders.size() < LoadShedder.PER_REPLICA) {
        Socket sender = new Socket("127.0.0.1", port);
        senders.add(sender);
        write(sender, "POST /api/v1/games?hold HTTP/1.1\r\nHost: a\r\nContent-Length: 2\r\n\r\n{");
      }
      eventually(() -> held.size() == senders.size());
      assertThat(status("/games")).isEqualTo(200);

      for (Socket sender : senders) {
        write(sender, "}");
      }
      eventually(() -> held.stream().allMatch(HttpServerRequest::isEnded));
      assertThat(status("/games")).isEqualTo(503);
    } finally {
      for (Socket sender : senders) {
        sender.close();
      }
    }
  }

  @Test
  void pollsAreNoBacklog() {
    List<CompletableFuture<HttpResponse<String>>> polls =
        hold("/queue/tickets/1", LoadShedder.PER_REPLICA + 1);

    assertThat(status("/queue")).isEqualTo(200);
    answer(polls);
  }

  private void answer(List<CompletableFuture<HttpResponse<String>>> waiting) {
    held.forEach(request -> request.response().end());
    assertThat(waiting).allSatisfy(answer -> assertThat(answer.join().statusCode()).isEqualTo(200));
  }

  private List<CompletableFuture<HttpResponse<String>>> hold(String path, int count) {
    List<CompletableFuture<HttpResponse<String>>> answers = new ArrayList<>();
    while (answers.size() < count) {
      answers.add(get(path + "?hold"));
    }
    eventually(() -> held.size() == count);
    return answers;
  }

  private int status(String path) {
    return get(path).join().statusCode();
  }

  private static void write(Socket socket, String text) throws IOException {
    socket.getOutputStream().write(text.getBytes(StandardCharsets.US_ASCII));
  }

  private CompletableFuture<HttpResponse<String>> get(String path) {
    return fetch("/api/v1" + path);
  }

  private CompletableFuture<HttpResponse<String>> fetch(String path) {
    return client.sendAsync(
        HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + path)).build(),
        HttpResponse.BodyHandlers.ofString());
  }

  private static void eventually(Callable<Boolean> condition) {
    await().atMost(Duration.ofMinutes(1)).until(condition);
  }

  private static <T> T join(Future<T> future) {
    return future.toCompletionStage().toCompletableFuture().join();
  }
}
