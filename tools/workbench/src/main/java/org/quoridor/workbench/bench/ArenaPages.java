package org.quoridor.workbench.bench;

import io.vertx.core.json.JsonObject;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import org.quoridor.workbench.client.Account;

/**
 * Arena players who keep the tournament's page open while they play, and ask what the page asks.
 * Use it only on the event loop.
 */
final class ArenaPages {
  /** From being told of a game's end until the player's own line counts it. */
  private final Latencies ages = new Latencies();

  private final BenchContext bench;
  private final Map<String, Page> pages = new HashMap<>();
  private int messages;
  private int requests;
  private int refusals;

  ArenaPages(BenchContext bench) {
    this.bench = bench;
  }

  private static final class Page {
    final Queue<Long> uncountedEnds = new ArrayDeque<>();
    int games;
    String progress = "0 null";
    @Nullable String game;
  }

  void receive(Account player, JsonObject message) {
    Page page = pages.computeIfAbsent(player.id(), id -> new Page());
    switch (message.getString("type")) {
      case "gameStart" -> page.game = message.getString("gameId");
      case "gameFinish" -> {
        page.game = null;
        page.uncountedEnds.add(System.nanoTime());
      }
      case "standings" -> show(player, page, message);
      case "error" -> refusals++;
      default -> {
        // A client ignores the types that it has no use for.
      }
    }
  }

  private void show(Account player, Page page, JsonObject standings) {
    messages++;
    int games = standings.getJsonObject("own").getInteger("games");
    for (; page.games < games && !page.uncountedEnds.isEmpty(); page.games++) {
      ages.since(page.uncountedEnds.remove());
    }
    String progress = games + " " + page.game;
    if (!progress.equals(page.progress)) {
      page.progress = progress;
      requests++;
      bench
          .api
          .get(
              "/tournaments/"
                  + standings.getString("tournamentId")
                  + "/pairings?limit=200&player="
                  + player.id(),
              player)
          .onSuccess(reply -> refusals += reply.ok() ? 0 : 1);
    }
  }

  JsonObject figures() {
    return JsonObject.of(
        "standingsMessages",
        messages,
        "pageRequests",
        requests,
        "refusals",
        refusals,
        "resultToStandings",
        ages.figures());
  }
}
