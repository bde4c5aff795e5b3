package org.quoridor.workbench.bench;

import io.vertx.core.json.JsonObject;
import java.util.List;
import java.util.Map;
import org.quoridor.workbench.client.Account;

/**
 * The whole rated loop, as fast as it goes. A phase is timed until its last game is rated and every
 * event is handled.
 */
final class RatedBench {
  private static final int PLAYERS = 400;
  private static final int GAMES_PER_PHASE = 2000;

  private final BenchContext bench;
  private final int plies;
  private final boolean oneSocket;

  RatedBench(BenchContext bench, int plies, boolean oneSocket) {
    this.oneSocket = oneSocket;
    this.bench = bench;
    this.plies = plies;
  }

  JsonObject run(boolean aged) {
    if (aged) {
      bench.fillWithAYear();
    }
    List<Account> players = bench.players(2 * Math.min(PLAYERS / 2, bench.scaled(5 * PLAYERS)));
    JsonObject cold = phase(players, bench.scaled(GAMES_PER_PHASE));
    JsonObject warm = phase(players, bench.scaled(GAMES_PER_PHASE));
    return JsonObject.of("aged", aged, "coldGamesPerSecond", cold.getValue("gamesPerSecond"))
        .mergeIn(warm)
        .put("serverMegabytes", bench.serverMegabytes());
  }

  private JsonObject phase(List<Account> players, int wanted) {
    BenchContext.progress("playing %d rated games", wanted);
    Latencies waits = new Latencies();
    Latencies moveTimes = new Latencies();
    Map<String, Long> cpuBefore = bench.cpuMicrosByPart();
    long commitsBefore = bench.commits();
    long start = System.nanoTime();
    Map<String, List<String>> games =
        bench.api.await(
            () ->
                oneSocket
                    ? new SocketPlayers(bench, wanted, waits, moveTimes).play(players)
                    : new RatedPlayers(bench, wanted, plies, waits, moveTimes)
                        .play(players)
                        .map(ScriptedGame::acknowledgedMoves));
    bench.awaitEvents();
    double seconds = BenchContext.secondsSince(start);
    JsonObject cpu = new JsonObject();
    bench
        .cpuMicrosByPart()
        .forEach(
            (part, used) ->
                cpu.put(part, (used - cpuBefore.getOrDefault(part, 0L)) / games.size()));
    double commits = bench.commits() - commitsBefore;
    long moves = ScriptedGame.verify(bench, games);
    String ids = String.join(",", games.keySet());
    BenchContext.check(
        bench.tables.number(
                "select count(*) from rating.ledger where game_id = any('{" + ids + "}')")
            == games.size(),
        "a game was not rated");
    return JsonObject.of(
        "games",
        games.size(),
        "movesPerGame",
        moves / games.size(),
        "gamesPerSecond",
        BenchContext.round(games.size() / seconds),
        "ticketToGame",
        waits.figures(),
        "move",
        moveTimes.figures(),
        "cpuMicrosPerGame",
        cpu,
        "commitsPerGame",
        BenchContext.round(commits / games.size()));
  }
}
