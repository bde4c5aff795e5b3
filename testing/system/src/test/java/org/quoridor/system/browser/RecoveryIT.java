package org.quoridor.system.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Whatever happens to the page or the connection, the game goes on. */
class RecoveryIT extends AtATable {
  private static final String EDIT_SESSION =
      "() => localStorage.session = JSON.stringify({...JSON.parse(localStorage.session), ...%s})";

  @Test
  void aReloadKeepsTheSeatAndThePosition() {
    match.play("c3v", "e8");
    exchange(player.open(game), "e2", "e7");
    player.page().reload();
    player.seesWall("c3v").seesPawn(0, "e2").sees(".near", "Walls: 9");
    exchange(player, "e3", "e6");
  }

  @Test
  void twoTabsShowOneGameAndEitherMayMove() {
    Visitor otherTab = player.open(game).newTab().open(game);
    exchange(player, "e2", "e8");
    exchange(otherTab, "e3", "e7");
    player.seesPawn(0, "e3").seesPawn(1, "e7");
  }

  @Test
  void aMoveMadeOfflineIsSentWhenTheConnectionReturns() {
    expectFailedRequests("ERR_INTERNET_DISCONNECTED");
    exchange(player.open(game), "e2", "e8");
    player.page().context().setOffline(true);
    player.sees(".status", "Reconnecting").play("e3").seesPawn(0, "e3");
    match.get().has("/ply", 2);
    player.page().context().setOffline(false);
    player.sees(".status", "to move");
    match.get().has("/moves", "['e2','e8','e3']");
    assertThat(player.find(".link-state")).isEmpty();
  }

  @Test
  void aMoveThatADeadConnectionSwallowsIsSentAgain() {
    AtomicBoolean swallowed = new AtomicBoolean();
    player
        .page()
        .routeWebSocket(
            Pattern.compile("/socket"),
            socket -> {
              var toServer = socket.connectToServer();
              socket.onMessage(
                  frame -> {
                    if (!frame.text().contains("\"move\"") || swallowed.getAndSet(true)) {
                      toServer.send(frame.text());
                    }
                  });
            });
    exchange(player.open(game), "e2", "e8");
    assertThat(swallowed).isTrue();
  }

  @Test
  void aTokenIsRenewedWhenItIsDueAndWhenItIsRefused() {
    expectFailedRequests("status of 401");
    String before = refreshToken();
    player.page().evaluate(EDIT_SESSION.formatted("{renewAt: 0}"));
    exchange(player.open(game), "e2", "e8");
    assertThat(refreshToken()).isNotEqualTo(before);

    // On a request, and then on the socket.
    player.page().evaluate(EDIT_SESSION.formatted("{accessToken: 'stale'}"));
    exchange(player.open(game), "e3", "e7");
    expectFailedRequests("ERR_INTERNET_DISCONNECTED");
    player.page().context().setOffline(true);
    player
        .sees(".status", "Reconnecting")
        .page()
        .evaluate(EDIT_SESSION.formatted("{accessToken: 'stale'}"));
    player.page().context().setOffline(false);
    exchange(player, "e4", "e6");
  }

  private String refreshToken() {
    return (String) player.page().evaluate("JSON.parse(localStorage.session).refreshToken");
  }
}
