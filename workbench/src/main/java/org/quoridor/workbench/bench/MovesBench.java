package org.quoridor.workbench.bench;

import io.vertx.core.json.JsonObject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.quoridor.workbench.client.Account;

/**
 * As many moves as possible. Games are played in rounds: a round's tables and sockets are opened,
 * and then all its games are played to the goal at once.
 */
final class MovesBench {
  private static final int GAMES_AT_ONCE = 400;
  private static final int ROUNDS = 10;
  private static final int WARM_UP_ROUNDS = 20;

  private final Rig rig;
  private final List<Account> players;

  MovesBench(Rig rig) {
    this.rig = rig;
    players = rig.players(2 * Math.min(GAMES_AT_ONCE, rig.scaled(ROUNDS * GAMES_AT_ONCE)));
  }

  /** What some rounds came to. */
  private static final class Tally {
    final Latencies latencies = new Latencies();
    final Map<String, Long> cpuMicros = new TreeMap<>();
    long moves;
    double playSeconds;
    double allSeconds;
  }

  /** Gives the JIT compilers the move path, as a server that has been up for a while has it. */
  void warmUp(int rounds) {
    Rig.progress("warming up");
    rounds(Math.min(rounds, rig.scaled(10 * rounds)), true);
  }

  JsonObject run(Duration soak) {
    warmUp(WARM_UP_ROUNDS);
    int rounds = rig.scaled(ROUNDS);
    Rig.progress("playing over sockets");
    Tally sockets = rounds(rounds, true);
    Rig.progress("measuring the database alone");
    double commits = CommitRate.measure(rig, Duration.ofMillis(Math.max(500, rig.scaled(10_000))));
    Rig.progress("playing over REST");
    rounds(rounds, false);
    Tally rest = rounds(rig.scaled(ROUNDS / 2), false);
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
    JsonObject cpu = new JsonObject();
    sockets.cpuMicros.forEach((part, used) -> cpu.put(part, used / sockets.moves));
    figures.put("cpuMicrosPerMove", cpu);
    return soak.isZero() ? figures : figures.put("serverMegabytesByMinute", soak(soak));
  }

  private Map<String, Long> cpuMicros() {
    return Map.of(
        "gameService", Usage.cpuMicros(Stream.of(rig.stack.process("game-service"))),
        "gateway", Usage.cpuMicros(Stream.of(rig.stack.process("launcher"))),
        "postgres", Usage.cpuMicros(rig.stack.process("postgres").children()),
        "generator", Usage.cpuMicros(Stream.of(ProcessHandle.current())));
  }

  private List<Long> soak(Duration length) {
    List<Long> memory = new ArrayList<>();
    long start = System.nanoTime();
    long moves = 0;
    while (memory.size() < length.toMinutes()) {
      moves += rounds(1, true).moves;
      if (Rig.secondsSince(start) >= 60.0 * (memory.size() + 1)) {
        memory.add(rig.serverMegabytes());
        Rig.progress(
            "minute %d: %d moves, %d MB", memory.size(), moves, memory.get(memory.size() - 1));
      }
    }
    return memory;
  }

  private Tally rounds(int count, boolean overSockets) {
    Tally tally = new Tally();
    for (int round = 0; round < count; round++) {
      long start = System.nanoTime();
      List<ScriptedGame> games =
          ScriptedGame.start(rig, players, overSockets ? List.of(rig.stack.url()) : List.of());
      Map<String, Long> cpuBefore = cpuMicros();
      long playStart = System.nanoTime();
      rig.load.all(
          games.size(),
          overSockets ? games.size() : 2 * Load.AT_ONCE,
          number -> games.get(number).playOut(tally.latencies));
      tally.playSeconds += Rig.secondsSince(playStart);
      cpuMicros()
          .forEach(
              (part, used) ->
                  tally.cpuMicros.merge(part, used - cpuBefore.getOrDefault(part, 0L), Long::sum));
      rig.load.all(games.size(), Load.AT_ONCE, number -> games.get(number).close());
      tally.allSeconds += Rig.secondsSince(start);
      tally.moves += ScriptedGame.verify(rig, games);
    }
    return tally;
  }
}
