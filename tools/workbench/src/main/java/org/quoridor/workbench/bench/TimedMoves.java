package org.quoridor.workbench.bench;

import io.vertx.core.json.JsonObject;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/**
 * Live games whose moves show how other work affects play. Half move over sockets, and half over
 * REST.
 */
final class TimedMoves {
  private static final int LIVE_GAMES = 300;
  private static final int MOVES_PER_SECOND = 100;

  /** Played once to warm up and once timed. A game's script has at least 30 moves. */
  private static final int MOVES_PER_GAME = 10;

  private final BenchContext bench;
  private final List<ScriptedGame> games = new ArrayList<>();

  /** Starts the games, and plays some moves untimed, for the JIT compiler. */
  TimedMoves(BenchContext bench) {
    this.bench = bench;
    int half = Math.min(LIVE_GAMES, bench.scaled(10 * LIVE_GAMES)) / 2 + 1;
    games.addAll(ScriptedGame.start(bench, bench.players(2 * half), List.of(bench.stack.url())));
    games.addAll(ScriptedGame.start(bench, bench.players(2 * half), List.of()));
    Collections.shuffle(games, new Random(1));
    bench.load.all(
        games.size() * MOVES_PER_GAME,
        LoadGenerator.AT_ONCE,
        number -> games.get(number % games.size()).move());
  }

  JsonObject time() {
    Latencies latencies = new Latencies();
    bench.load.atRate(
        games.size() * MOVES_PER_GAME,
        MOVES_PER_SECOND,
        (number, dueAt) ->
            games.get(number % games.size()).move().onSuccess(told -> latencies.since(dueAt)));
    return latencies.figures();
  }

  void verifyAndClose() {
    ScriptedGame.verify(bench, games);
    bench.load.each(games, ScriptedGame::close);
  }

  /** So that they do not run out of time during a later measurement. */
  void resignAll() {
    bench.load.each(games, ScriptedGame::resign);
  }

  /** Starts games, times their moves, and ends them. */
  static JsonObject timeOnce(BenchContext bench) {
    TimedMoves games = new TimedMoves(bench);
    JsonObject figures = games.time();
    games.verifyAndClose();
    games.resignAll();
    return figures;
  }
}
