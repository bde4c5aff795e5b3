package org.quoridor.workbench.bench;

import io.vertx.core.Future;
import io.vertx.core.json.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.quoridor.workbench.client.Account;
import org.quoridor.workbench.client.Reply;

/** Three times as many new games a second as the server can make, and then a calm load. */
final class OverloadBench {
  private static final int WARM_UP_GAMES = 8000;
  private static final int TIMED_GAMES = 3000;
  private static final int FLOOD_FACTOR = 3;
  private static final int CALM_PER_SECOND = 50;
  private static final int SECONDS = 10;

  private final BenchContext bench;
  private final List<Account> players;

  OverloadBench(BenchContext bench) {
    this.bench = bench;
    players = bench.players(100);
  }

  JsonObject run() {
    BenchContext.progress("finding how many new games a second the server can make");
    fullSpeed(bench.scaled(WARM_UP_GAMES));
    int capacity = fullSpeed(bench.scaled(TIMED_GAMES));
    return JsonObject.of("capacityPerSecond", capacity)
        .put("flood", phase(FLOOD_FACTOR * capacity))
        .put("afterwards", phase(CALM_PER_SECOND));
  }

  private int fullSpeed(int games) {
    long start = System.nanoTime();
    bench.load.all(
        games, LoadGenerator.AT_ONCE, number -> bench.api.withRetries(() -> newGame(number)));
    return (int) Math.ceil(games / BenchContext.secondsSince(start));
  }

  private Future<Reply> newGame(int number) {
    return bench.api.post(
        "/games", players.get(number % players.size()), JsonObject.of("opponent", "friend"));
  }

  private JsonObject phase(int perSecond) {
    BenchContext.progress("%d new games a second", perSecond);
    Map<String, Integer> statuses = new TreeMap<>();
    List<String> made = new ArrayList<>();
    Latencies latencies = new Latencies();
    long start = System.nanoTime();
    bench.load.atRate(
        perSecond * SECONDS,
        perSecond,
        (number, dueAt) ->
            newGame(number)
                .onSuccess(
                    reply -> {
                      latencies.since(dueAt);
                      statuses.merge(String.valueOf(reply.status()), 1, Integer::sum);
                      if (reply.ok()) {
                        made.add(reply.json().getString("id"));
                      }
                    }));
    double seconds = BenchContext.secondsSince(start);
    BenchContext.check(
        bench.tables.moves(made.stream()).size() == made.size(),
        "an acknowledged game is not stored");
    return JsonObject.of(
        "perSecond",
        perSecond,
        "secondsToLastAnswer",
        BenchContext.round(seconds),
        "answersByStatus",
        new JsonObject(new TreeMap<String, Object>(statuses)),
        "latency",
        latencies.figures());
  }
}
