package org.quoridor.workbench.bench;

import io.vertx.core.Future;
import io.vertx.core.json.JsonObject;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.quoridor.postgres.Processes;
import org.quoridor.workbench.client.Account;

/**
 * A large rated arena with readers of its standings, and then a large Swiss round. Other games go
 * on beside both.
 */
final class TournamentBench {
  private static final int ARENA_PLAYERS = 2000;
  private static final int WATCHED_PLAYERS = 1000;
  private static final int SWISS_PLAYERS = 1000;
  private static final int ARENA_SECONDS = 90;
  private static final int SWISS_SECONDS = 9;
  private static final int OTHER_GAMES = 300;
  private static final int SECONDS_PER_MOVE = 3;
  private static final int READS_PER_SECOND = 50;
  private static final int WARM_UP_ROUNDS = 3;

  private final BenchContext bench;
  private final TournamentPlayers crowd;
  private final Account organiser;

  TournamentBench(BenchContext bench) {
    this.bench = bench;
    crowd = new TournamentPlayers(bench);
    organiser = bench.players(1).get(0);
  }

  JsonObject run() {
    new MovesBench(bench).warmUp(WARM_UP_ROUNDS);
    List<Account> players = bench.players(2 * Math.max(4, bench.scaled(ARENA_PLAYERS / 2)));
    bench.load.each(players, crowd::connect);

    String arena = create(JsonObject.of("system", "arena"), players);
    JsonObject inArena =
        play(arena, players.size(), Math.max(SECONDS_PER_MOVE, bench.scaled(ARENA_SECONDS)));
    inArena.put(
        "freeToNextGame", bench.api.await(() -> Future.succeededFuture(crowd.waits.figures())));
    bench.api.await(() -> bench.api.submit(arena + "/cancel", organiser, JsonObject.of()));
    BenchContext.progress("waiting for the arena's last games");
    bench.awaitEvents();
    Processes.await(
        Duration.ofMinutes(2),
        Duration.ofSeconds(1),
        () -> bench.api.await(() -> Future.succeededFuture(crowd.gamesInProgress())) == 0);

    List<Account> some = players.subList(0, players.size() * SWISS_PLAYERS / ARENA_PLAYERS / 2 * 2);
    JsonObject inSwiss =
        play(create(JsonObject.of("system", "swiss"), some), some.size(), SWISS_SECONDS);
    List<String> failures = bench.api.await(() -> Future.succeededFuture(crowd.failures()));
    BenchContext.check(
        failures.isEmpty(), "a player's request failed: " + failures.stream().limit(1).toList());
    BenchContext.check(
        bench.tables.number("select count(*) from matchmaking.tournament_pairings where forfeit")
            == 0,
        "a game was forfeited");
    return JsonObject.of("arena", inArena, "swiss", inSwiss);
  }

  /** An arena whose players all have its page open. */
  JsonObject watchedArena() {
    new MovesBench(bench).warmUp(WARM_UP_ROUNDS);
    List<Account> players = bench.players(2 * Math.max(4, bench.scaled(WATCHED_PLAYERS / 2)));
    bench.load.each(players, crowd::connect);
    String arena = create(JsonObject.of("system", "arena"), players);
    ArenaPages pages = new ArenaPages();
    bench.api.await(
        () -> crowd.openPages(arena.substring(arena.lastIndexOf('/') + 1), pages::receive));
    return play(arena, players.size(), Math.max(SECONDS_PER_MOVE, bench.scaled(ARENA_SECONDS)))
        .mergeIn(bench.api.await(() -> Future.succeededFuture(pages.figures())));
  }

  private String create(JsonObject terms, List<Account> players) {
    String path =
        "/tournaments/"
            + bench
                .api
                .await(
                    () ->
                        bench.api.submit(
                            "/tournaments",
                            organiser,
                            terms.put("name", "Bench").put("rated", true)))
                .getString("id");
    BenchContext.progress("%d players join the %s", players.size(), terms.getString("system"));
    bench.load.each(players, player -> bench.api.submit(path + "/join", player, JsonObject.of()));
    bench.awaitEvents();
    return path;
  }

  /**
   * Times the start from the organiser's request until the last player has been told of their game.
   */
  private JsonObject play(String path, int players, int seconds) {
    List<ScriptedGame> others =
        ScriptedGame.start(
            bench, bench.players(2 * bench.scaled(OTHER_GAMES)), List.of(bench.stack.url()));
    BenchContext.progress("playing for %d s", seconds);
    Latencies moves = new Latencies();
    Latencies movesAfterStart = new Latencies();
    Latencies reads = new Latencies();
    long start = System.nanoTime();
    Future<Double> started =
        bench.api.await(
            () -> {
              Future<Double> told =
                  crowd.whenTold(players).map(done -> BenchContext.secondsSince(start));
              return Future.succeededFuture(
                  bench
                      .api
                      .submit(path + "/start", organiser, JsonObject.of())
                      .compose(answer -> told));
            });
    double movesPerSecond = (double) others.size() / SECONDS_PER_MOVE;
    int movesPerRead = (int) Math.ceil(movesPerSecond / READS_PER_SECOND);
    bench.load.atRate(
        others.size() * (seconds / SECONDS_PER_MOVE),
        movesPerSecond,
        (number, dueAt) ->
            Future.all(
                others
                    .get(number % others.size())
                    .move()
                    .onSuccess(
                        told -> {
                          moves.since(dueAt);
                          if (started.succeeded() && dueAt > start + started.result() * 1e9) {
                            movesAfterStart.since(dueAt);
                          }
                        }),
                number % movesPerRead == 0
                    ? bench
                        .api
                        .fetch(path + "/standings?limit=20", null)
                        .onSuccess(page -> reads.since(dueAt))
                    : Future.succeededFuture()));
    ScriptedGame.verify(bench, others);
    return JsonObject.of(
        "players",
        players,
        "allStartedSeconds",
        BenchContext.round(bench.api.await(() -> started.timeout(1, TimeUnit.MINUTES))),
        "otherMoves",
        moves.figures(),
        "otherMovesOnceStarted",
        movesAfterStart.figures(),
        "standings",
        reads.figures());
  }
}
