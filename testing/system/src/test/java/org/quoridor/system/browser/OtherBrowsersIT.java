package org.quoridor.system.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quoridor.testing.Waiting.eventually;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.UUID;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.quoridor.system.Match;
import org.quoridor.system.Person;
import org.quoridor.system.Server;
import org.quoridor.system.Shared;

/** The main journey in Firefox and WebKit: from signing up, through a rated game, to its review. */
class OtherBrowsersIT {
  private final Server server = Shared.server();
  private Tab tab;

  @AfterEach
  void closeTheBrowser() {
    if (tab != null) {
      tab.close();
    }
  }

  @Test
  void inFirefox() {
    tab = new FirefoxTab();
    winARatedGame("Лисица");
  }

  @Test
  void inWebKit(@TempDir Path folder) throws IOException {
    tab = new WebKitTab(folder);
    winARatedGame("جهانگرد");
  }

  private void winARatedGame(String name) {
    String password = UUID.randomUUID().toString();
    tab.open(server.url() + "/signup");
    see("main h1", "Sign up");
    tab.evaluate("document.querySelector('[name=username]').value = '" + name + "'");
    tab.evaluate("document.querySelector('[name=password]').value = '" + password + "'");
    click("form .primary", 0.5);
    see(".way-queue", "Rated");
    // The bar with the code moves the lobby down, so a click before it could miss.
    see("#activity", "Recovery code");
    click(".way-queue", 0.5);
    see("#activity", "Looking for an opponent");

    Person opponent = server.register();
    opponent.http().post("/queue/tickets", "{}").is(201);
    see(".about", "Rated");
    Match match =
        Match.of(
            tab.evaluate("location.pathname").replace("/game/", ""),
            List.of(opponent, server.login(name, password)));
    boolean first = match.seats().get(1).equals(opponent);

    Iterator<String> replies =
        List.of((first ? "d9 c9 b9 a9 a8 a7 a6 a5" : "d1 c1 b1 a1 a2 a3 a4 a5 a6").split(" "))
            .iterator();
    for (int step = 0; step <= 8; step++) {
      if (step > 0 || !first) {
        eventually().until(() -> match.get().text("/turn").equals(first ? "1" : "0"));
        String reply = replies.next();
        match.play(reply);
        see(".moves", reply);
      }
      see(".status", "Your turn");
      if (step == 0) {
        // A wall is played only once its preview has been seen.
        point("[data-square=g5]", 1.1, tab::hover);
        eventually()
            .until(
                () ->
                    tab.evaluate("!!document.querySelector('.surface:not(.unseen) .preview')")
                        .equals("true"));
        click("[data-square=g5]", 1.1);
      } else {
        click("[data-square=e" + (first ? 1 + step : 9 - step) + "]", 0.5);
      }
    }

    see(".status", "You won");
    see(".near", "Walls: 9");
    see(".near .rating", "+162");
    see(".actions:not(.settling)", "Review");
    click(".actions button:nth-last-of-type(2)", 0.5);
    see(".review", "Lead in steps");
    tab.open(server.url() + "/leaderboard");
    see("tr.mine", "1662");
  }

  private void see(String selector, String text) {
    eventually()
        .untilAsserted(
            () ->
                assertThat(tab.evaluate("document.querySelector('" + selector + "')?.textContent"))
                    .contains(text));
  }

  private void click(String selector, double down) {
    point(selector, down, tab::click);
  }

  /** Takes the mouse to an element, so far down it. Beyond 1 is below it. */
  private void point(String selector, double down, BiConsumer<Integer, Integer> mouse) {
    String[] spot =
        tab.evaluate(
                """
                (element => {
                  element.scrollIntoView({block: 'nearest'});
                  dispatchEvent(new PointerEvent('pointerdown', {clientX: -100}));
                  const { x, y, width, height } = element.getBoundingClientRect();
                  return [x + width * 0.6, y + height * %s].map(Math.round).join();
                })(document.querySelector('%s'))\
                """
                    .formatted(down, selector))
            .split(",");
    mouse.accept(Integer.parseInt(spot[0]), Integer.parseInt(spot[1]));
  }
}
