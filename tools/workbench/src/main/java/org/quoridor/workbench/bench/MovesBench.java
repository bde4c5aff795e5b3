package org.quoridor.workbench.bench;

import io.vertx.core.json.JsonObject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.quoridor.workbench.client.Account;

/**
 * As many moves as possible. Games are played in rounds: a round's tables and sockets are opened,
 * and then all its games are played to the goal at once.
 */
final class MovesBench {
  private static final int GAMES_AT_ONCE = 400;
  private static final int ROUNDS = 10;
  private static final int WARM_UP_ROUNDS = 20;

  private final BenchContext bench;
  private final List<Account> players;

  MovesBench(BenchContext bench) {
    this.bench = bench;
    players = bench.players(2 * Math.min(GAMES_AT_ONCE, bench.scaled(ROUNDS * GAMES_AT_ONCE)));
  }

  /** The totals of several rounds. */
  private static final class Totals {
    final Latencies latencies = new Latencies();
    final Map<String, Long> cpuMicros = new TreeMap<>();
    long moves;
    double playSeconds;
    double allSeconds;
  }

  /** Plays untimed rounds, so that the JIT has compiled the move path. */
  void warmUp(int rounds) {
    BenchContext.progress("warming up");
    rounds(Math.min(rounds, bench.scaled(10 * rounds)), true);
  }

  JsonObject run(Duration soak) {
    Totals first = rounds(1, true);
    warmUp(WARM_UP_ROUNDS);
    int rounds = bench.scaled(ROUNDS);
    BenchContext.progress("playing over sockets");
    Totals sockets = rounds(rounds, true);
    BenchContext.progress("measuring the database alone");
    double commits =
        CommitRate.measure(bench, Duration.ofMillis(Math.max(500, bench.scaled(10_000))));
    BenchContext.progress("playing over REST");
    rounds(rounds, false);
    Totals rest = rounds(bench.scaled(ROUNDS / 2), false);
    JsonObject figures =
        JsonObject.of(
            "moves", sockets.moves,
            "gamesAtOnce", players.size() / 2,
            "movesPerSecond", Math.round(sockets.moves / sockets.playSeconds),
            "movesPerSecondWithSetUp", Math.round(sockets.moves / sockets.allSeconds),
            "commitsPerSecond", Math.round(commits),
            "ratio", Math.round(100 * sockets.moves / sockets.playSeconds / commits) / 100.0,
            "latencyAtFullLoad", sockets.latencies.figures(),
            "restMovesPerSecond", Math.round(rest.moves / rest.playSeconds));
    figures.put("firstRoundMovesPerSecond", Math.round(first.moves / first.playSeconds));
    JsonObject cpu = new JsonObject();
    sockets.cpuMicros.forEach((part, used) -> cpu.put(part, used / sockets.moves));
    figures.put("cpuMicrosPerMove", cpu);
    return soak.isZero() ? figures : figures.put("serverMegabytesByMinute", soak(soak));
  }

  private List<Long> soak(Duration length) {
    List<Long> memory = new ArrayList<>();
    long start = System.nanoTime();
    long moves = 0;
    while (memory.size() < length.toMinutes()) {
      moves += rounds(1, true).moves;
      if (BenchContext.secondsSince(start) >= 60.0 * (memory.size() + 1)) {
        memory.add(bench.serverMegabytes());
        BenchContext.progress(
            "minute %d: %d moves, %d MB", memory.size(), moves, memory.get(memory.size() - 1));
      }
    }
    return memory;
  }

  private Totals rounds(int count, boolean overSockets) {
    Totals totals = new Totals();
    for (int round = 0; round < count; round++) {
      long start = System.nanoTime();
      List<ScriptedGame> games =
          ScriptedGame.start(bench, players, overSockets ? List.of(bench.stack.url()) : List.of());
      Map<String, Long> cpuBefore = bench.cpuMicrosByPart();
      long playStart = System.nanoTime();
      bench.load.all(
          games.size(),
          overSockets ? games.size() : 2 * LoadGenerator.AT_ONCE,
          number -> games.get(number).playOut(totals.latencies));
      totals.playSeconds += BenchContext.secondsSince(playStart);
      bench
          .cpuMicrosByPart()
          .forEach(
              (part, used) ->
                  totals.cpuMicros.merge(part, used - cpuBefore.getOrDefault(part, 0L), Long::sum));
      bench.load.each(games, ScriptedGame::close);
      totals.allSeconds += BenchContext.secondsSince(start);
      totals.moves += ScriptedGame.verify(bench, games);
    }
    return totals;
  }
}
