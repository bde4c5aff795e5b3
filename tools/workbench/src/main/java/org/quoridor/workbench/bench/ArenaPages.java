package org.quoridor.workbench.bench;

import io.vertx.core.json.JsonObject;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import org.quoridor.workbench.client.Account;

/**
 * Arena players who keep the tournament's page open while they play. Use it only on the event loop.
 */
final class ArenaPages {
  /** From being told of a game's end until the player's own line counts it. */
  private final Latencies ages = new Latencies();

  private final Map<String, Page> pages = new HashMap<>();
  private int messages;

  private int refusals;

  private static final class Page {
    final Queue<Long> uncountedEnds = new ArrayDeque<>();
    int games;
  }

  void receive(Account player, JsonObject message) {
    Page page = pages.computeIfAbsent(player.id(), id -> new Page());
    switch (message.getString("type")) {
      case "gameFinish" -> page.uncountedEnds.add(System.nanoTime());
      case "standings" -> show(page, message);
      case "error" -> refusals++;
      default -> {
        // A client ignores the types that it has no use for.
      }
    }
  }

  private void show(Page page, JsonObject standings) {
    messages++;
    int games = standings.getJsonObject("own").getInteger("games");
    for (; page.games < games && !page.uncountedEnds.isEmpty(); page.games++) {
      ages.since(page.uncountedEnds.remove());
    }
  }

  JsonObject figures() {
    return JsonObject.of(
        "standingsMessages", messages, "refusals", refusals, "resultToStandings", ages.figures());
  }
}
