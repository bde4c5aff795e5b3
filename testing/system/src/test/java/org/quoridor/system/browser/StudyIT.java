package org.quoridor.system.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import org.junit.jupiter.api.Test;
import org.quoridor.engine.puzzle.Puzzle;
import org.quoridor.engine.puzzle.ShippedPuzzles;
import org.quoridor.system.Match;

class StudyIT extends InBrowser {
  @Test
  void theAnalysisBoardKeepsVariationsInItsUrlAndPlaysOnAgainstABot() {
    expectFailedRequests("422");
    Visitor visitor =
        visitor(desktop())
            .open("/analysis")
            .play("e2")
            .seesPawn(0, "e2")
            .play("e8")
            .seesPawn(1, "e8")
            .press("Previous move")
            .play("d9")
            .sees(".variations", "e2e8(d9)");
    assertThat(visitor.find(".engine-lines button")).hasCount(3);
    assertThat(visitor.find(".path")).hasCount(2);
    visitor.page().waitForURL(url -> url.contains("d9"));
    visitor.newTab().open(visitor.page().url()).seesPawn(1, "d9").sees(".variations", "e2e8(d9)");

    visitor.newGesture().find("summary:has-text('Paste')").click();
    visitor.find("textarea").fill("1. e8 e2 2. e7!? he3 1-0");
    visitor
        .press("Open")
        .sees(".paste .problem", "First player on top")
        .find(".paste select")
        .selectOption("firstPlayerOnTop");
    visitor.press("Open").seesWall("e6h").seesPawn(0, "e3");
    Audit.passes(visitor);

    visitor
        .awaitTurn()
        .press("Set up a position")
        .click(visitor.spotOf("b2h"))
        .seesWall("b2h")
        .press("Analyse")
        .awaitTurn()
        .press("Play on against a bot")
        .sees(".far", "Bot")
        .seesWall("b2h")
        .seesWall("e6h")
        .play("e4")
        .sees(".moves", "e4");
  }

  @Test
  void theAnalysisBoardGivesNoHelpDuringARatedGameAndMistakesCanBeRetriedAfterIt() {
    expectFailedRequests("403");
    Match match = server.ratedGame();
    match.play("e2", "e8", "e2h", "e7");
    Visitor visitor =
        seated(match, 0, desktop()).open("/analysis").sees(".engine", "no help").seesNo(".path");
    match.seat(0).post(match.path() + "/resign").is(200);

    visitor.open("/analysis/" + match.id()).seesWall("e2h").sees(".variations", "e2e8e2he7");
    visitor.open("/game/" + match.id() + "/review").find(".retry").click();
    visitor
        .sees("main h1", "better move than e2h")
        .play("e1")
        .sees(".status", "Try again")
        .play("e3")
        .sees("main", "That was the last one");
  }

  @Test
  void aGuestSolvesAPuzzleOnAPhoneAndFailsTheNext() {
    Puzzle puzzle =
        ShippedPuzzles.load().stream()
            .filter(it -> it.solution().size() == 3 && it.solutionText().matches(".. .. .."))
            .findFirst()
            .orElseThrow();
    Visitor visitor = visitor(phone()).open("/puzzles/" + puzzle.id());
    visitor
        .awaitTurn()
        .tap(puzzle.solution().get(0).toString())
        .sees(".status", "Go on")
        .awaitTurn()
        .tap(puzzle.solution().get(2).toString())
        .sees(".status", "Solved")
        .sees("main", "(+");
    Audit.passes(visitor);

    visitor.newGesture().find("a:text-is('Next puzzle')").click();
    visitor.sees(".status", "Your turn").press("Show the solution").sees("main", "(−");
    Audit.passes(visitor(phone().setLocale("fa")).open("/puzzles/daily").awaitTurn());
  }
}
