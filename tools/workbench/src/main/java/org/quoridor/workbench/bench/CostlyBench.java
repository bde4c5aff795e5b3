package org.quoridor.workbench.bench;

import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.json.JsonObject;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.quoridor.workbench.client.Account;
import org.quoridor.workbench.client.Reply;

/**
 * Moves beside users who repeat a costly request without a pause: a large tournament's standings,
 * imports of the longest games, and exports of those.
 */
final class CostlyBench {
  private static final int STANDINGS_READERS = 24;
  private static final int TOURNAMENT_PLAYERS = 2000;
  private static final int RECORD_USERS = 5;

  /** Makes a record last almost to the limit of moves. */
  private static final String SHUFFLE = " e2 e8 e1 e9".repeat(245);

  private static final String ENTER =
      """
      with players as (
        insert into matchmaking.known_players (id, username, name_key, status, guest, admin, token_epoch, version)
        select md5(n::text)::uuid, 'entrant' || n, 'entrant' || n, 'ACTIVE', false, false, 0, 1 from generate_series(2, %d) n
        returning id)
      insert into matchmaking.tournament_entries select copy.* from matchmaking.tournament_entries entry, players,
        jsonb_populate_record(entry, jsonb_build_object('id', players.id, 'player_id', players.id)) copy;
      update matchmaking.tournaments set version = version + 1
      """;

  private final BenchContext bench;
  private final Random random = new Random(1);

  CostlyBench(BenchContext bench) {
    this.bench = bench;
  }

  JsonObject run() {
    List<Account> readers = bench.players(STANDINGS_READERS);
    List<Account> importers = readers.subList(0, RECORD_USERS);
    String standings = largeTournament(readers.get(0)) + "/standings.csv";
    return JsonObject.of(
        "alone", beside(List.of(), user -> Future.succeededFuture()),
        "standings", beside(readers, user -> bench.api.get(standings, user)),
        "imports", beside(importers, user -> bench.api.post("/games/import", user, longRecord())),
        "exports",
            beside(
                importers,
                user -> bench.api.get("/games/export?limit=200&player=" + user.id(), user)));
  }

  private String largeTournament(Account organiser) {
    JsonObject terms = JsonObject.of("name", "Large", "system", "swiss", "startsInSeconds", 86_400);
    String path =
        "/tournaments/"
            + bench
                .api
                .await(() -> bench.api.submit("/tournaments", organiser, terms))
                .getString("id");
    bench.api.await(() -> bench.api.submit(path + "/join", organiser, JsonObject.of()));
    bench.tables.run(ENTER.formatted(TOURNAMENT_PLAYERS));
    return path;
  }

  /** Walls at the sides of the board make it differ from the others, so that it is stored. */
  private JsonObject longRecord() {
    String walls =
        Stream.of("a", "c", "f", "h")
            .map(file -> file + (1 + random.nextInt(8)) + "h")
            .collect(Collectors.joining(" "));
    return JsonObject.of("moves", walls + SHUFFLE);
  }

  /**
   * Times moves, and another player's look at their tickets, while each user repeats the request.
   */
  private JsonObject beside(List<Account> users, Function<Account, Future<Reply>> request) {
    TimedMoves moves = new TimedMoves(bench);
    Account bystander = bench.players(1).get(0);
    CompletableFuture<JsonObject> timed = CompletableFuture.supplyAsync(moves::time);
    Latencies tickets = new Latencies();
    AtomicInteger refused = new AtomicInteger();
    List<Integer> served =
        bench.api.await(
            () -> {
              Future<Void> looks = lookAtTickets(bystander, timed, tickets);
              return Future.all(
                      users.stream()
                          .map(user -> repeat(() -> request.apply(user), timed, refused))
                          .toList())
                  .compose(counts -> looks.map(counts.<Integer>list()));
            });
    moves.verifyAndClose();
    return JsonObject.of(
        "moves", timed.join(),
        "tickets", tickets.figures(),
        "fewestServed", served.stream().min(Comparator.naturalOrder()).orElse(0),
        "mostServed", served.stream().max(Comparator.naturalOrder()).orElse(0),
        "refused", refused.get());
  }

  /** Gives the number of successes. */
  private static Future<Integer> repeat(
      Supplier<Future<Reply>> request, CompletableFuture<?> until, AtomicInteger refused) {
    Promise<Integer> served = Promise.promise();
    new Runnable() {
      private int count;

      @Override
      public void run() {
        if (until.isDone()) {
          served.complete(count);
          return;
        }
        request
            .get()
            .onSuccess(
                reply -> {
                  if (reply.ok()) {
                    count++;
                  } else {
                    refused.incrementAndGet();
                  }
                  run();
                });
      }
    }.run();
    return served.future();
  }

  private Future<Void> lookAtTickets(
      Account player, CompletableFuture<?> until, Latencies latencies) {
    long sentAt = System.nanoTime();
    return until.isDone()
        ? Future.succeededFuture()
        : bench
            .api
            .fetch("/queue/tickets", player)
            .onSuccess(answer -> latencies.since(sentAt))
            .compose(answer -> bench.api.vertx().timer(200))
            .compose(waited -> lookAtTickets(player, until, latencies));
  }
}
