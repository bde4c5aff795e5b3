package org.quoridor.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quoridor.testing.Waiting.eventually;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.quoridor.testing.Http;

@QuarkusTest
class OverloadTest extends GameServiceTest {
  /** The longest queue, and those that come before the first marker. */
  private static final int MOST_ADMITTED = 216;

  private final HttpClient client =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final CompletableFuture<Void> threadsAreFree = new CompletableFuture<>();

  @Inject ScheduledExecutorService workers;

  @ConfigProperty(name = "quarkus.thread-pool.max-threads")
  int threads;

  @AfterEach
  void freeTheThreads() {
    threadsAreFree.complete(null);
  }

  @Test
  void aFullQueueRefusesNewWorkButNotMovesAndThenDrains() {
    Seated game = ratedGame();
    occupyEveryThread();

    List<CompletableFuture<HttpResponse<String>>> flood =
        Stream.generate(() -> send(request(Http.anonymous(), game.path())))
            .limit(MOST_ADMITTED + 30)
            .toList();
    eventually().until(() -> flood.stream().filter(CompletableFuture::isDone).count() >= 30);
    assertThat(flood.stream().filter(CompletableFuture::isDone).map(CompletableFuture::join))
        .allSatisfy(
            refusal -> {
              assertThat(refusal.statusCode()).isEqualTo(503);
              assertThat(refusal.headers().firstValue("Retry-After")).hasValue("1");
              assertThat(refusal.body()).contains("\"unavailable\"", "overloaded");
            });

    // The server asks for the body only of a request that it has admitted.
    CompletableFuture<Void> askedForTheMove = new CompletableFuture<>();
    CompletableFuture<HttpResponse<String>> move =
        send(
            request(game.seat(0), game.path() + "/moves")
                .header("Authorization", "Bearer " + game.seat(0).token())
                .expectContinue(true)
                .POST(
                    HttpRequest.BodyPublishers.fromPublisher(
                        reader -> {
                          askedForTheMove.complete(null);
                          HttpRequest.BodyPublishers.ofString("{\"move\": \"e2\"}")
                              .subscribe(reader);
                        })));
    eventually().until(() -> askedForTheMove.isDone() || move.isDone());
    Http.anonymous().get(game.path()).isProblem(503, "unavailable");
    freeTheThreads();

    assertThat(move.join().statusCode()).isEqualTo(200);
    assertThat(flood.stream().map(answer -> answer.join().statusCode())).containsOnly(200, 503);
    game.get().has("/moves", "['e2']");
  }

  @Test
  void aBusyServiceStillSaysThatItIsAliveAndReady() {
    occupyEveryThread();

    Http.anonymous().getRaw("/q/health/live").has("/status", "UP");
    Http.anonymous().getRaw("/q/health/ready").has("/status", "UP");
  }

  private void occupyEveryThread() {
    AtomicInteger busy = new AtomicInteger();
    IntStream.range(0, threads)
        .forEach(
            thread ->
                workers.execute(
                    () -> {
                      busy.incrementAndGet();
                      threadsAreFree.join();
                    }));
    eventually().until(() -> busy.get() == threads);
  }

  private static HttpRequest.Builder request(Http caller, String path) {
    return HttpRequest.newBuilder(caller.server().resolve("/api/v1" + path))
        .header("X-Forwarded-For", caller.address());
  }

  private CompletableFuture<HttpResponse<String>> send(HttpRequest.Builder request) {
    return client.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString());
  }
}
