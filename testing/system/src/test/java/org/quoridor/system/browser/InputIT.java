package org.quoridor.system.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import java.util.List;
import org.junit.jupiter.api.Test;

class InputIT extends InBrowser {
  @Test
  void aBotGameIsPlayedToItsEndByTouchOnAPhone() {
    Visitor player =
        visitor(phone()).open("/").options("bot").choose("size", "7×7").choose("seat", "1").begin();
    String game =
        player.awaitTurn().sees(".far", "Bot, level 1").path().replace("/game/", "/games/");

    player.tap("a5h").button("Rotate").tap();
    assertThat(player.find(".preview")).hasAttribute("data-move", "a5v");
    // A slip onto a square only puts the wall away.
    player.tap("d2");
    assertThat(player.find(".preview")).hasCount(0);
    player.tap("a5v");
    server.anonymous().get(game).has("/ply", 0);
    assertThat(player.button("Place wall")).isInViewport();
    player.button("Place wall").tap();
    player.seesWall("a5v").sees(".near", "Walls: 6");

    Locator steps = player.find(".step");
    Locator over = player.button("Rematch");
    Locator either = steps.or(over).first();
    either.waitFor();
    while (!over.isVisible()) {
      String step = steps.first().getAttribute("data-move");
      player.tap(step).seesPawn(0, step);
      either.waitFor();
    }
    server.anonymous().get(game).has("/reason", "goal").has("/moves/0", "a5v");
  }

  @Test
  void anIllegalWallIsPreviewedWithItsReasonAndCannotBePlaced() {
    Visitor player = visitor(desktop()).open("/").options("local");
    player.page().getByLabel("Start from a position").fill("d2 / c1 / e1 e9 / 9 9 / 1");
    player.begin().awaitTurn();
    player.hover("e2h").sees(".objection", "overlaps another");
    player.hover("d2v").sees(".objection", "crosses another");
    player.play("e1v").sees(".objection", "no way to its goal");
    player.play("f2h").seesWall("f2h");
    assertThat(player.find(".moves button")).hasText(new String[] {"f2h"});

    player.page().getByLabel("Show shortest paths").check();
    // Round the walls by h2, and then up: 3 steps across and 8 ranks.
    assertThat(player.find(".path.seat-0").getAttribute("points").split(" ")).hasSize(1 + 3 + 8);
  }

  @Test
  void aGameIsPlayedByKeysAloneAndItsMovesAreAnnounced() {
    Visitor player = visitor(desktop()).open("/").start("local").awaitTurn();
    Locator board = player.find(".surface");
    List.of("ArrowUp", "Enter").forEach(board::press);
    player.sees("#announcer", "Player 1 steps to e2.").awaitTurn();
    List.of("w", "ArrowDown", "ArrowLeft", "w", "Enter").forEach(board::press);
    player.seesWall("d7v").sees("#announcer", "Player 2 places the wall d7v.");

    player.find("summary:has-text('Keyboard')").press("Enter");
    Locator entry = player.sees("details:has([name=move])", "You can step to").find("[name=move]");
    entry.fill("e5");
    entry.press("Enter");
    player.sees("#toast", "The pawn cannot go there.");
    entry.fill("Е۳");
    entry.press("Enter");
    player.seesPawn(0, "e3").sees("details[open]", "Player 1 is on e3.");
  }
}
