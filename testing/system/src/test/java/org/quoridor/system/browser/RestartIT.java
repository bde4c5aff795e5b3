package org.quoridor.system.browser;

import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.quoridor.system.Server;
import org.quoridor.system.Shared;

class RestartIT extends AtATable {
  @Override
  Server server() {
    return Shared.serverToBreak();
  }

  @Test
  void aServerRestartIsWaitedOutEvenByATabThatIsReloadedMeanwhile() {
    expectFailedRequests("status of 503", "WebSocket connection");
    Visitor reloaded = player.open(game).newTab().open(game);
    exchange(player, "e2", "e8");
    reloaded.page().evaluate("navigator.serviceWorker.ready.then(() => true)");

    CompletableFuture<Void> restart = CompletableFuture.runAsync(() -> server.restart("game"));
    try {
      player.sees(".status", "Reconnecting");
      reloaded.page().reload();
      reloaded.sees("main", "The server is away");
    } finally {
      restart.join();
    }
    exchange(player, "e3", "e7");
    exchange(reloaded, "e4", "e6");
  }
}
