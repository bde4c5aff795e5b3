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

  private final Rig rig;
  private final List<Account> players;

  OverloadBench(Rig rig) {
    this.rig = rig;
    players = rig.players(100);
  }

  JsonObject run() {
    Rig.progress("finding how many new games a second the server can make");
    fullSpeed(rig.scaled(WARM_UP_GAMES));
    int capacity = fullSpeed(rig.scaled(TIMED_GAMES));
    return JsonObject.of("capacityPerSecond", capacity)
        .put("flood", phase(FLOOD_FACTOR * capacity))
        .put("afterwards", phase(CALM_PER_SECOND));
  }

  private int fullSpeed(int games) {
    long start = System.nanoTime();
    rig.load.all(games, Load.AT_ONCE, number -> rig.api.insist(() -> newGame(number)));
    return (int) Math.ceil(games / Rig.secondsSince(start));
  }

  private Future<Reply> newGame(int number) {
    return rig.api.post(
        "/games", players.get(number % players.size()), JsonObject.of("opponent", "friend"));
  }

  private JsonObject phase(int perSecond) {
    Rig.progress("%d new games a second", perSecond);
    Map<String, Integer> statuses = new TreeMap<>();
    List<String> made = new ArrayList<>();
    Latencies latencies = new Latencies();
    long start = System.nanoTime();
    rig.load.atRate(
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
    double seconds = Rig.secondsSince(start);
    Rig.check(
        rig.tables.moves(made.stream()).size() == made.size(),
        "an acknowledged game is not stored");
    return JsonObject.of(
        "perSecond",
        perSecond,
        "secondsToLastAnswer",
        Rig.round(seconds),
        "answersByStatus",
        new JsonObject(new TreeMap<String, Object>(statuses)),
        "latency",
        latencies.figures());
  }
}
