package org.quoridor.workbench.bench;

import io.vertx.core.Future;
import io.vertx.core.json.JsonObject;
import java.net.URI;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.quoridor.engine.Move;
import org.quoridor.workbench.client.Account;
import org.quoridor.workbench.client.SimpleBot;

/**
 * Many games at a human pace. A move is timed from when it was due until the opponent has been
 * told.
 */
final class CrowdBench {
  private static final int GAMES = 5000;
  private static final double SECONDS_PER_MOVE = 3;
  private static final int WARM_UP_ROUNDS = 6;
  private static final int WARM_UP_MOVES = 8;
  private static final int TIMED_MOVES = 15;
  private static final int BOT_GAMES = 50;
  private static final int HUMAN_GAMES_BESIDE_BOTS = 300;

  private final BenchContext bench;
  private final Random random = new Random(1);
  private volatile boolean finished;
  private int botMoves;

  CrowdBench(BenchContext bench) {
    this.bench = bench;
  }

  JsonObject crowd() {
    new MovesBench(bench).warmUp(WARM_UP_ROUNDS);
    return play(bench.scaled(GAMES));
  }

  /** The same for a few hundred games, while the strongest bot is kept thinking in fifty more. */
  JsonObject besideBots() {
    new MovesBench(bench).warmUp(WARM_UP_ROUNDS);
    List<Account> challengers = bench.players(bench.scaled(BOT_GAMES));
    List<Future<Void>> games =
        bench.load.each(challengers, player -> Future.succeededFuture(challenge(player)));
    JsonObject figures = play(bench.scaled(HUMAN_GAMES_BESIDE_BOTS));
    finished = true;
    return figures
        .put("botGames", challengers.size())
        .put("botMoves", bench.api.await(() -> Future.all(games).map(done -> botMoves)));
  }

  private JsonObject play(int count) {
    List<Account> players = bench.players(2 * count);
    List<URI> gateways = bench.gateways(players.size());
    BenchContext.progress("opening %d games", count);
    List<ScriptedGame> games = ScriptedGame.start(bench, players, gateways);
    BenchContext.progress("playing for %.0f s", (WARM_UP_MOVES + TIMED_MOVES) * SECONDS_PER_MOVE);
    Latencies warmUp = new Latencies();
    Latencies latencies = new Latencies();
    bench.load.atRate(
        (WARM_UP_MOVES + TIMED_MOVES) * count,
        count / SECONDS_PER_MOVE,
        (number, dueAt) -> {
          Latencies into = number < WARM_UP_MOVES * count ? warmUp : latencies;
          return games.get(number % count).move().onSuccess(told -> into.since(dueAt));
        });
    JsonObject figures =
        JsonObject.of(
            "games",
            count,
            "sockets",
            players.size(),
            "gateways",
            gateways.size(),
            "serverMegabytes",
            bench.serverMegabytes(),
            "generatorMegabytes",
            ResourceUsage.megabytes(Stream.of(ProcessHandle.current())));
    return figures
        .put("moves", ScriptedGame.verify(bench, games))
        .put(
            "flags",
            bench.tables.number(
                "select count(*) from game.games where reason in ('TIMEOUT', 'NO_SHOW')"))
        .put("latency", latencies.figures());
  }

  /** Plays one game after another against level 6, answering each of its moves within a moment. */
  private Future<Void> challenge(Account player) {
    return bench
        .api
        .submit("/games", player, JsonObject.of("opponent", "bot", "level", 6, "seat", 0))
        .compose(game -> answer(player, game));
  }

  private Future<Void> answer(Account player, JsonObject game) {
    if (finished) {
      return Future.succeededFuture();
    }
    if (!game.getString("status").equals("playing")) {
      return challenge(player);
    }
    String id = game.getString("id");
    if (game.getInteger("turn") != 0) {
      return bench
          .api
          .vertx()
          .timer(500)
          .compose(waited -> bench.api.fetch("/games/" + id, player))
          .compose(next -> answer(player, next));
    }
    botMoves += game.getInteger("ply") > 0 ? 1 : 0;
    Move move = SimpleBot.choose(SimpleBot.positionOf(game), random);
    return bench
        .api
        .withRetries(() -> bench.api.move(id, player, move, game.getInteger("ply")))
        .compose(next -> answer(player, next));
  }
}
