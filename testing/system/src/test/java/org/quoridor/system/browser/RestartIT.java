package org.quoridor.system.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quoridor.testing.Waiting.eventually;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.quoridor.system.Person;
import org.quoridor.system.Server;
import org.quoridor.system.Shared;

class RestartIT extends AtATable {
  @Override
  Server server() {
    return Shared.serverToBreak();
  }

  @Test
  void aTournamentsPageIsToldOfChangesAndSaysWhileItIsOutOfDate() {
    // The lobby in the other browser goes on asking the hung service.
    expectFailedRequests("status of 503");
    Person organiser = server.register();
    String id =
        organiser
            .http()
            .post("/tournaments", "{'name': 'Club night', 'system': 'arena'}")
            .is(201)
            .text("/id");
    Visitor watcher = visitor(phone()).open("/tournament/" + id).sees(".empty", "Nobody");
    List<String> requests = new ArrayList<>();
    watcher.page().onRequest(request -> requests.add(request.url()));

    server
        .stack()
        .whileHung("matchmaking-service", () -> watcher.sees(".out-of-date", "may be out of date"));
    eventually().untilAsserted(() -> organiser.http().post("/tournaments/" + id + "/join").is(200));

    watcher.sees(".leaderboard", organiser.name());
    assertThat(watcher.find(".out-of-date").isVisible()).isFalse();
    assertThat(requests).noneMatch(url -> url.contains("/api/"));
  }

  @Test
  void aServerRestartIsWaitedOutEvenByATabThatIsReloadedMeanwhile() {
    expectFailedRequests("status of 503", "WebSocket connection");
    Visitor reloaded = player.open(game).newTab().open(game);
    exchange(player, "e2", "e8");
    Visitor newcomer = visitor(phone());
    reloaded.page().evaluate("navigator.serviceWorker.ready.then(() => true)");

    CompletableFuture<Void> restart = CompletableFuture.runAsync(() -> server.restart("game"));
    try {
      player.sees(".status", "Reconnecting");
      reloaded.page().reload();
      reloaded.sees("main", "The server is away");
      newcomer.page().navigate(game);
      newcomer.sees("body", "This page will open by itself");
    } finally {
      restart.join();
    }
    exchange(player, "e3", "e7");
    exchange(reloaded, "e4", "e6");
    newcomer.seesPawn(1, "e6");
  }
}
