package org.quoridor.workbench.bench;

import io.vertx.core.json.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.quoridor.workbench.client.Account;

/** Far more new games a second than the server can make, and then a load that it can bear. */
final class OverloadBench {
  private static final int FLOOD_PER_SECOND = 3000;
  private static final int CALM_PER_SECOND = 50;
  private static final int SECONDS = 10;

  private OverloadBench() {}

  static JsonObject run(Rig rig) {
    List<Account> players = rig.players(100);
    JsonObject figures = new JsonObject();
    phase(rig, players, CALM_PER_SECOND);
    figures.put("flood", phase(rig, players, rig.scaled(FLOOD_PER_SECOND)));
    return figures.put("afterwards", phase(rig, players, CALM_PER_SECOND));
  }

  private static JsonObject phase(Rig rig, List<Account> players, int perSecond) {
    Rig.progress("%d new games a second", perSecond);
    Map<String, Integer> statuses = new TreeMap<>();
    List<String> made = new ArrayList<>();
    Latencies latencies = new Latencies();
    rig.load.atRate(
        perSecond * SECONDS,
        perSecond,
        (number, dueAt) ->
            rig.api
                .post(
                    "/games",
                    players.get(number % players.size()),
                    JsonObject.of("opponent", "friend"))
                .onSuccess(
                    reply -> {
                      latencies.since(dueAt);
                      statuses.merge(String.valueOf(reply.status()), 1, Integer::sum);
                      if (reply.ok()) {
                        made.add(reply.json().getString("id"));
                      }
                    }));
    Rig.check(
        rig.tables.moves(made.stream()).size() == made.size(),
        "an acknowledged game is not stored");
    return JsonObject.of(
        "perSecond",
        perSecond,
        "answersByStatus",
        new JsonObject(new TreeMap<String, Object>(statuses)),
        "latency",
        latencies.figures());
  }
}
