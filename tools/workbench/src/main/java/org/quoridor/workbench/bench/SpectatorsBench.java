package org.quoridor.workbench.bench;

import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.http.WebSocket;
import io.vertx.core.json.JsonObject;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.quoridor.workbench.client.Api;

/**
 * One game with thousands of spectators. A move is timed from when it was due until the opponent
 * has been told, and until every spectator has.
 */
final class SpectatorsBench {
  private static final int SPECTATORS = 3000;
  private static final int WARM_UP_ROUNDS = 3;
  private static final int GAMES = 5;

  /** Every script is at least this long, so no game ends. */
  private static final int MOVES_PER_GAME = 28;

  private static final double MOVES_PER_SECOND = 4;

  private final BenchContext bench;
  private final Latencies opponent = new Latencies();
  private final Latencies lastSpectator = new Latencies();

  SpectatorsBench(BenchContext bench) {
    this.bench = bench;
  }

  JsonObject run() {
    new MovesBench(bench).warmUp(WARM_UP_ROUNDS);
    int spectators = bench.scaled(SPECTATORS);
    // The spectators have an event loop of their own, or the opponent's message would wait in this
    // process.
    try (Api audience = new Api(bench.stack.url())) {
      play(audience, spectators, new Latencies(), new Latencies());
      for (int game = 0; game < bench.scaled(GAMES); game++) {
        play(audience, spectators, opponent, lastSpectator);
      }
    }
    return JsonObject.of(
        "spectators",
        spectators,
        "opponentTold",
        opponent.figures(),
        "lastSpectatorTold",
        lastSpectator.figures());
  }

  private void play(Api audience, int spectators, Latencies toOpponent, Latencies toAll) {
    BenchContext.progress("a game before %d spectators", spectators);
    ScriptedGame game =
        ScriptedGame.start(bench, bench.players(2), List.of(bench.stack.url())).get(0);
    List<Delivery> deliveries =
        Stream.generate(() -> new Delivery(new AtomicInteger(spectators), Promise.<Long>promise()))
            .limit(MOVES_PER_GAME)
            .toList();
    LoadGenerator crowd = new LoadGenerator(audience);
    List<WebSocket> sockets =
        crowd.all(spectators, LoadGenerator.AT_ONCE, number -> watch(audience, game, deliveries));
    long[] dueAt = new long[MOVES_PER_GAME];
    bench.load.atRate(
        MOVES_PER_GAME,
        MOVES_PER_SECOND,
        (ply, due) -> {
          dueAt[ply] = due;
          return game.move().onSuccess(told -> toOpponent.since(due));
        });
    List<Long> toldAt =
        crowd.each(deliveries, delivery -> delivery.lastAt().future().timeout(1, TimeUnit.MINUTES));
    IntStream.range(0, MOVES_PER_GAME).forEach(ply -> toAll.record(toldAt.get(ply) - dueAt[ply]));
    ScriptedGame.verify(bench, List.of(game));
    crowd.each(sockets, WebSocket::close);
    bench.api.await(game::close);
  }

  /** How many spectators have yet to get a move, and when the last one got it. */
  private record Delivery(AtomicInteger missing, Promise<Long> lastAt) {}

  /** Completes once the spectator has the snapshot. */
  private static Future<WebSocket> watch(
      Api audience, ScriptedGame game, List<Delivery> deliveries) {
    Promise<WebSocket> watching = Promise.promise();
    Iterator<Delivery> next = deliveries.iterator();
    return audience
        .spectatorSocket(game.id())
        .compose(
            socket -> {
              socket.textMessageHandler(
                  message -> {
                    watching.tryComplete(socket);
                    if (message.startsWith(ScriptedGame.MOVE)) {
                      Delivery delivery = next.next();
                      if (delivery.missing().decrementAndGet() == 0) {
                        delivery.lastAt().complete(System.nanoTime());
                      }
                    }
                  });
              return watching.future();
            });
  }
}
