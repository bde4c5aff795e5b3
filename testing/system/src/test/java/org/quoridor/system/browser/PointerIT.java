package org.quoridor.system.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.quoridor.testing.Waiting.eventually;

import com.google.gson.JsonParser;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.options.BoundingBox;
import org.junit.jupiter.api.Test;
import org.quoridor.system.Match;
import org.quoridor.system.browser.Visitor.Spot;

/** A slip of the hand plays nothing that was not meant. */
class PointerIT extends InBrowser {
  private static Spot insideTopEdge(Visitor player, String square) {
    BoundingBox box = player.find("[data-square=" + square + "]").boundingBox();
    return new Spot(box.x + box.width / 2, box.y + 1);
  }

  private static void touch(CDPSession screen, String type, Spot at) {
    String points = type.equals("touchEnd") ? "" : "{x: %s, y: %s}".formatted(at.x(), at.y());
    screen.send(
        "Input.dispatchTouchEvent",
        JsonParser.parseString("{type: '%s', touchPoints: [%s]}".formatted(type, points))
            .getAsJsonObject());
  }

  @Test
  void aDoubleClickJustInsideAMarkedSquarePlaysTheStepAndNothingElse() {
    Visitor player = visitor(desktop()).open("/").start("local").awaitTurn();
    Spot edge = insideTopEdge(player, "e2");

    player.click(edge).sees(".status", "Player 2 to move").awaitTurn().clickAgain(edge);

    player.play("e8").seesMoves("e2", "e8");
  }

  @Test
  void aWallIsPlayedOnlyIfItsPreviewShowedWhenTheButtonWentDown() {
    Match match = table(2, "");
    Visitor player = seated(match, 1, desktop()).hover("c3h").seesNo(".preview");

    player.newGesture().page().mouse().down();
    match.play("e2");
    assertThat(player.awaitTurn().find(".preview")).hasAttribute("data-move", "c3h");
    player.page().mouse().up();

    player.play("f6v").seesMoves("e2", "f6v");
  }

  @Test
  void aFingerThatMissesAGrooveMustConfirmAndASettingConfirmsEveryStep() {
    Visitor player =
        visitor(phone().setViewportSize(390, 844)).open("/").start("local").awaitTurn();
    Spot square = player.spotOf("e2");

    player
        .tap(new Spot(square.x(), player.spotOf("e2h").y() + 6))
        .sees(".confirmation", "Step to e2");
    player.seesPawn(0, "e1").press("Cancel").tap("d1").seesPawn(0, "d1");

    player.page().getByLabel("Confirm steps too").check();
    player.page().reload();
    player.awaitTurn().tap("e8").sees(".confirmation", "Step to e8").seesPawn(1, "e9");
    player.newGesture().find(".confirmation .primary").tap();
    player.seesMoves("d1", "e8");
  }

  @Test
  void aWallIsDraggedFromTheStockOrAlongAGrooveClearOfTheFinger() {
    Visitor player = visitor(phone()).open("/").start("local").awaitTurn();
    CDPSession screen = player.page().context().newCDPSession(player.page());

    touch(screen, "touchStart", player.middleOf(player.find(".handles .lying")));
    touch(screen, "touchMove", player.spotOf("g2"));
    touch(screen, "touchMove", player.spotOf("c3h"));
    assertThat(player.find(".preview")).hasAttribute("data-move", "c4h");
    touch(screen, "touchEnd", player.spotOf("c3h"));
    player.seesMoves().press("Place wall").seesMoves("c4h").awaitTurn();

    touch(screen, "touchStart", player.spotOf("g2v"));
    touch(screen, "touchMove", player.spotOf("g4v"));
    touch(screen, "touchMove", player.spotOf("g6v"));
    assertThat(player.find(".preview")).hasAttribute("data-move", "f6v");
    touch(screen, "touchEnd", player.spotOf("g6v"));
    player.press("Place wall").seesMoves("c4h", "f6v");
  }

  @Test
  void theSecondClickOnAButtonDoesNotReachWhatTookItsPlace() {
    Visitor player = visitor(desktop()).open("/").options("bot");
    Spot bot = player.choose("seat", "1").middleOf(player.find("dialog .primary"));
    String game = player.click(bot).awaitTurn().clickAgain(bot).path();

    Spot cancel = player.press("Resign").middleOf(player.button("Cancel"));
    player.click(cancel).seesNo("dialog").clickAgain(cancel);
    Spot abort = player.middleOf(player.button("Abort"));
    player.click(abort).sees(".actions", "Rematch").clickAgain(abort);

    player.page().reload();
    player.sees(".status", "Game aborted").seesMoves();
    server.anonymous().get(game.replace("/game/", "/games/")).has("/rematchGameId", "null");
  }

  @Test
  void aDoubleClickOnRematchLeavesTheOfferStanding() {
    Match match = table(2, "");
    match.seat(1).post(match.path() + "/resign").is(200);
    Visitor player = seated(match, 0, desktop());
    Spot rematch = player.middleOf(player.button("Rematch"));

    player.click(rematch).sees(".answers", "Withdraw").clickAgain(rematch).page().reload();

    player.sees(".answers", "Withdraw");
    match.seat(1).delete(match.path() + "/rematch").is(200);
    player.sees(".status", match.seats().get(1).name() + " declined the rematch");
  }

  @Test
  void aPremoveIsPlayedOnTheTurnOrDroppedIfAWallNowBlocksIt() {
    Match match = table(2, "");
    Visitor player = seated(match, 1, desktop());

    player.click(player.spotOf("e8")).sees(".status", "Premove: e8");
    match.play("e2");
    player.seesMoves("e2", "e8");
    player.click(player.spotOf("e7")).sees(".status", "Premove: e7");
    eventually().until(() -> match.get().text("/ply").equals("2"));
    match.play("e7h");

    player
        .awaitTurn()
        .seesNo(".premove")
        .seesNo("#toast p")
        .play("d8")
        .seesMoves("e2", "e8", "e7h", "d8");
  }

  @Test
  void aClickThatOvershootsAMarkedSquarePlaysNoWall() {
    Visitor player = visitor(desktop());
    player.page().clock().install();
    player.open("/").start("local").awaitTurn().hover("e2").seesNo(".unseen");
    Spot edge = insideTopEdge(player, "e2");
    Spot beyond = new Spot(edge.x(), edge.y() - 3);
    player.page().clock().pauseAt(System.currentTimeMillis() + 1000L);

    player.page().mouse().move(beyond.x(), beyond.y());
    player.page().clock().runFor(200);
    player.click(beyond).seesMoves();

    player.page().clock().resume();
    player.seesNo(".unseen").click(beyond).sees(".moves", "2h");
  }

  @Test
  void mostOfASquarePlaysAtOnceAndASecondTapConfirmsTheRest() {
    Visitor player =
        visitor(phone().setViewportSize(390, 664)).open("/").start("local").awaitTurn();
    Spot middle = player.spotOf("e2");
    player.tap(new Spot(middle.x() + 8, middle.y() - 12)).seesMoves("e2").awaitTurn();

    Spot edge = insideTopEdge(player, "e8");
    player
        .tap(edge)
        .sees(".confirmation", "Step to e8")
        .page()
        .touchscreen()
        .tap(edge.x(), edge.y());

    player.seesMoves("e2", "e8");
  }
}
