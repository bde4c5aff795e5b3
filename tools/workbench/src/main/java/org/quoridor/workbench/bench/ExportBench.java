package org.quoridor.workbench.bench;

import io.vertx.core.json.JsonObject;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.quoridor.workbench.client.Account;

/**
 * An archive of 100,000 rated games, with the server's memory and other games' moves watched as it
 * streams.
 */
final class ExportBench {
  private static final int GAMES = 100_000;

  // One real game is copied, since playing them all would take long and show nothing more.
  private static final String FILL =
      """
      with copies as (
        insert into game.games select copy.* from game.games, generate_series(2, %d) n,
          jsonb_populate_record(games, jsonb_build_object('id', md5(n::text)::uuid, 'code', null, 'kind', 'QUEUE', 'rated', true)) copy
        returning id, created_at)
      insert into game.participants select '%s', created_at, id, true, false from copies;
      update game.games set kind = 'QUEUE', rated = true where not rated; analyze
      """;

  private ExportBench() {}

  static JsonObject run(BenchContext bench) {
    int games = bench.scaled(GAMES);
    List<Account> players = bench.players(2);
    ScriptedGame game = ScriptedGame.start(bench, players, List.of()).get(0);
    bench.api.await(() -> game.playOut(new Latencies()));
    BenchContext.progress("writing and exporting %d games", games);
    bench.tables.run(FILL.formatted(games, players.get(0).id()));

    TimedMoves alone = new TimedMoves(bench);
    JsonObject movesAlone = alone.time();
    alone.verifyAndClose();
    TimedMoves beside = new TimedMoves(bench);
    CompletableFuture<JsonObject> movesBeside = CompletableFuture.supplyAsync(beside::time);
    JsonObject figures = download(bench, games);
    while (!movesBeside.isDone()) {
      download(bench, games);
    }
    beside.verifyAndClose();
    return figures.put("movesAlone", movesAlone).put("movesBeside", movesBeside.join());
  }

  private static JsonObject download(BenchContext bench, int games) {
    long start = System.nanoTime();
    List<Long> memory = new ArrayList<>();
    AtomicInteger lines = new AtomicInteger();
    HttpRequest export =
        HttpRequest.newBuilder(
                bench.stack.url().resolve("/api/v1/games/export?rated=true&since=2020-01-01"))
            .build();
    List<ProcessHandle> serving =
        List.of(bench.stack.process("game-service"), bench.stack.process("launcher"));
    Stream<String> archive =
        HttpClient.newHttpClient()
            .sendAsync(export, HttpResponse.BodyHandlers.ofLines())
            .join()
            .body();
    archive.forEach(
        line -> {
          if (lines.incrementAndGet() % Math.max(1, games / 10) == 0) {
            memory.add(ResourceUsage.megabytes(serving.stream()));
          }
        });
    BenchContext.check(lines.get() == games, "the archive has " + lines + " games");
    return JsonObject.of(
        "games",
        games,
        "seconds",
        BenchContext.round(BenchContext.secondsSince(start)),
        "serviceAndGatewayMegabytesByTenth",
        memory);
  }
}
