package org.quoridor.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quoridor.testing.Waiting.eventually;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.quoridor.game.clock.PendingMoves;
import org.quoridor.game.domain.PlayTime;
import org.quoridor.platform.api.RequestBulkhead;
import org.quoridor.platform.db.Transactions;
import org.quoridor.testing.Answer;
import org.quoridor.testing.Http;
import org.quoridor.testing.StreamClient;

@QuarkusTest
class OverloadTest extends GameServiceTest {
  /** The longest queue, and those that come before the first marker. */
  private static final int MOST_ADMITTED = 216;

  private final HttpClient client =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final CompletableFuture<Void> threadsAreFree = new CompletableFuture<>();

  @Inject ScheduledExecutorService workers;
  @Inject PendingMoves pending;
  @Inject RequestBulkhead bulkhead;
  @Inject Transactions transactions;

  @ConfigProperty(name = "quarkus.thread-pool.max-threads")
  int threads;

  @AfterEach
  void freeTheThreads() {
    threadsAreFree.complete(null);
  }

  @Test
  void aFullQueueRefusesNewWorkButNotMovesAndThenDrains() {
    SeatedGame game = ratedGame();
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

  @Test
  void aMoveThatArrivedInTimeWinsHoweverLongItQueuesAndTheWaitCostsNobody() {
    SeatedGame game = ratedGame().play("e2 e8");
    pass(Duration.ofMillis(179_920));
    occupyEveryThread();
    CompletableFuture<Answer> move = CompletableFuture.supplyAsync(() -> game.move(0, "e3", 2));
    awaitArrival(game);

    passAndJudge(Duration.ofSeconds(20));
    freeTheThreads();

    move.join()
        .is(200)
        .has("/status", "playing")
        .has("/seats/0/clockMs", 80)
        .has("/seats/1/clockMs", 180_000);
    passAndJudge(Duration.ofSeconds(181));
    game.get().has("/reason", "timeout").has("/winner", 0);
  }

  @Test
  void aSocketsMoveIsTimedOnArrivalEvenBehindAnAuthThatQueues() {
    SeatedGame game = ratedGame().play("e2 e8");
    // Before connecting, or a ping could measure the jump as the socket's round trip.
    pass(Duration.ofMillis(179_920));
    try (StreamClient live = StreamClient.socket(Http.anonymous(), game.path())) {
      live.next("snapshot");
      occupyEveryThread();
      // A token that is not cached needs a worker thread.
      String token = otherServices.token(game.seats().get(0).player(), Duration.ofDays(2));
      live.send("{'type': 'auth', 'token': '" + token + "'}").move("e3", 2);
      eventually().until(() -> pending.count() == 1);

      passAndJudge(Duration.ofSeconds(5));
      freeTheThreads();

      live.next("authenticated");
      assertThat(live.next("move").at("/clocksMs/0").asInt()).isEqualTo(80);
    }
  }

  @Test
  void aMoveWhoseSenderHungUpIsPlayedAndARefusedOneHoldsNoFlag() {
    SeatedGame game = ratedGame().play("e2 e8");
    Http.anonymous().post(game.path() + "/moves", "{'move': 'e3'}").is(401);
    game.seat(0).post(game.path() + "/moves", "{").is(400);
    occupyEveryThread();
    CompletableFuture<HttpResponse<String>> abandoned =
        send(
            request(game.seat(0), game.path() + "/moves")
                .header("Authorization", "Bearer " + game.seat(0).token())
                .POST(HttpRequest.BodyPublishers.ofString("{\"move\": \"e3\"}")));
    awaitArrival(game);
    abandoned.cancel(true);
    freeTheThreads();

    eventually().until(() -> pending.count() == 0);
    game.get().has("/ply", 3);
  }

  @Test
  void readersOfListsWaitTheirTurnWithoutAConnectionAndMovesGoOn() {
    SeatedGame game = ratedGame();
    Http admin = otherServices.admin().http();
    int readers = bulkhead.permits() + 30;
    List<CompletableFuture<HttpResponse<String>>> lists =
        transactions.call(
            () -> {
              sql.run("lock table audit_log");
              List<CompletableFuture<HttpResponse<String>>> sent =
                  Stream.generate(
                          () ->
                              send(
                                  request(admin, "/admin/games/audit")
                                      .header("Authorization", "Bearer " + admin.token())))
                      .limit(readers)
                      .toList();
              eventually().until(() -> bulkhead.waiting() == 30);
              // Those who hang up, running or waiting, must give their places back.
              sent.subList(0, readers - 5).forEach(reader -> reader.cancel(true));
              game.move(0, "e2").is(200);
              assertThat(
                      sql.number(
                          "select count(*) from pg_locks where not granted and relation ="
                              + " 'audit_log'::regclass"))
                  .isLessThanOrEqualTo(bulkhead.permits());
              return sent.subList(readers - 5, readers);
            });

    assertThat(lists.stream().map(answer -> answer.join().statusCode())).containsOnly(200);
    for (int refused = 0; refused <= bulkhead.permits(); refused++) {
      admin.get("/admin/games?cursor=nonsense").is(400);
      admin.get("/admin/games?limit=0").is(400);
    }
    admin.get("/admin/games").is(200);
  }

  private void awaitArrival(SeatedGame game) {
    PlayTime later = playClock.estimate().plus(Duration.ofSeconds(1));
    eventually()
        .until(
            () -> pending.decidedUntil(List.of(game.id()), later).get(game.id()).isBefore(later));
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
