package org.quoridor.system.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.options.ReducedMotion;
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
            .sees(".variations", "1.e2e8(1…d9)");
    assertThat(visitor.find(".engine-lines button")).hasCount(3);
    assertThat(visitor.find(".path")).hasCount(2);
    visitor.page().waitForURL(url -> url.contains("d9"));
    visitor
        .newTab()
        .open(visitor.page().url())
        .seesPawn(1, "d9")
        .sees(".variations", "1.e2e8(1…d9)");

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
  void aPastedRecordIsSavedWithItsResultNamesAndTitleAndCanBeDeleted() {
    expectFailedRequests("400", "422");
    Visitor visitor = visitor(desktop()).open("/analysis");
    paste(visitor, "1. e2 e8\n2. e3 E1").sees(".paste .problem", "Line 2, “E1”");
    paste(visitor, "boardsize 7\nplaymove black D6\nplaywall white D3 h").seesWall("d5h");
    paste(visitor, "[Size \"9\"] [White \"<b>Ann\"] [Date \"2024.03.12\"]\n1. E2 E8\n2. E3 E7\n0-1")
        .seesPawn(1, "e7");
    visitor.page().reload();

    visitor.newGesture().find("summary:has-text('Share')").click();
    visitor.find("[name=title]").fill("Club final");
    visitor.find(".save select").selectOption("1");
    visitor
        .press("Save this line, and review it")
        .sees(".status", "<b>Ann resigned")
        .sees(".import-details", "Club final")
        .sees(".import-details", "Mar 12, 2024");
    String game = visitor.path().replace("/review", "").replace("/game/", "/games/");
    server.anonymous().get(game).has("/winner", 1);

    visitor.press("Delete this game").press("Delete this game").sees("#toast", "Game deleted");
    server.anonymous().get(game).is(404);
  }

  @Test
  void theEditorOpensAtTheBoardAndCancellingItKeepsADeletionToUndo() {
    Visitor visitor =
        visitor(phone().setViewportSize(390, 664))
            .open("/analysis#moves=e2-e8&at=1")
            .seesPawn(0, "e2")
            .press("Delete move")
            .seesPawn(0, "e1")
            .press("Set up a position");

    assertThat(visitor.find(".editor [data-square=e9]")).isInViewport();
    visitor.press("Cancel").press("Undo deletion").sees(".variations", "1.e2e8");
  }

  private static Visitor paste(Visitor visitor, String text) {
    visitor.find("details:has(.paste)").evaluate("it => it.open = true");
    visitor.find("textarea").fill(text);
    return visitor.press("Open");
  }

  @Test
  void theAnalysisBoardGivesNoHelpDuringARatedGameAndMistakesCanBeRetriedAfterIt() {
    expectFailedRequests("403");
    Match match = server.ratedGame();
    match.play("e2", "e8", "e2h", "e7");
    Visitor visitor =
        seated(match, 0, desktop()).open("/analysis").sees(".engine", "no help").seesNo(".path");
    match.seat(0).post(match.path() + "/resign").is(200);

    visitor.open("/analysis/" + match.id()).seesWall("e2h").sees(".variations", "1.e2e82.e2he7");
    visitor.open("/game/" + match.id() + "/review").find(".retry").click();
    visitor
        .sees("main h1", "better move than e2h")
        .play("e1")
        .sees(".study-seats", "Steps: 8")
        .seesPawn(0, "e1")
        .press("Try again")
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

  @Test
  void theAnalysisOfTheSecondPlayersPuzzleFacesThemAndSaysThatOnlyTheSolutionWins() {
    Visitor visitor =
        visitor(phone()).open("/puzzles/9248c0e08eec").awaitTurn().press("Show the solution");

    visitor.newGesture().find("main a:text-is('Analysis')").click();

    assertThat(visitor.find(".engine-lines button b"))
        .hasText(new String[] {"Wins", "Loses", "Loses"});
    visitor.sees(".engine-lines button:has-text('Wins')", "h7h");
    assertTrue(
        visitor.find("[data-square=e9]").boundingBox().y
            > visitor.find("[data-square=e1]").boundingBox().y);
  }

  @Test
  void aWrongMoveInAPuzzleStaysAndIsRefutedAndThePuzzleComesBackUntilItIsSolved() {
    Puzzle puzzle =
        ShippedPuzzles.load().stream()
            .filter(it -> it.solutionText().length() == 2 && it.position().steps().size() > 1)
            .findFirst()
            .orElseThrow();
    String right = puzzle.solutionText();
    String wrong =
        puzzle.position().steps().stream()
            .map(Object::toString)
            .filter(it -> !it.equals(right))
            .findFirst()
            .orElseThrow();
    int solver = puzzle.position().turn();
    Visitor visitor =
        visitor(phone().setViewportSize(390, 664).setReducedMotion(ReducedMotion.REDUCE))
            .open("/puzzles/" + puzzle.id());

    visitor.awaitTurn().tap(wrong).sees(".status", "That move loses").seesPawn(solver, wrong);
    assertThat(visitor.find("a:text-is('Next puzzle')")).isInViewport();
    visitor.press("To the last move").sees(".study-seats", "Steps: 0");
    visitor.newGesture().find("a:has-text('Retry failed')").click();
    visitor.awaitTurn().tap(right).sees(".status", "Solved").seesNo("a:has-text('Retry failed')");
    visitor.open("/puzzles/" + puzzle.id()).sees(".status", "Solved");

    visitor.find(".puzzle-filter select").first().selectOption("two_walls");
    visitor
        .awaitTurn()
        .press("Show the solution")
        .sees("main small:has-text('Difficulty')", "Two walls");
    visitor.newGesture().find(".who .name").click();
    visitor.sees(".training", "Puzzle rating");
  }

  @Test
  void theEditorReturnsARemovedWallAndNamesAFaultAndAnyPlayablePositionIsPlayedOn() {
    Visitor visitor =
        visitor(desktop())
            .open("/analysis#position=/a1/a1+e9/3+1/1")
            .awaitTurn()
            .press("Set up a position");
    visitor.click(visitor.spotOf("a2h")).sees(".editor [role=status]", "Player 1 has no path");
    assertThat(visitor.button("Analyse")).isDisabled();
    visitor.click(visitor.spotOf("a2h")).press("Analyse").awaitTurn();

    assertThat(visitor.find(".study-seats p")).containsText(new String[] {"Walls: 2", "Walls: 2"});
    visitor.press("Play on against a bot").sees(".far", "Bot").seesWall("a1v");
  }

  @Test
  void aRecordForTwoOpensOnABoardForFourAndADeletedMoveCanBePutBack() {
    expectFailedRequests("422");
    Visitor visitor = visitor(desktop()).open("/analysis#players=4");

    paste(visitor, "e2 e8 e3 i8").sees(".paste .problem", "i8");
    paste(visitor, "e2 e8 e3 e7").sees("#toast", "Read as").seesPawn(1, "e7");
    visitor
        .press("To the start")
        .press("Next move")
        .press("Delete move")
        .seesNo(".variations button");

    visitor.press("Undo deletion").sees(".variations", "1.e2e82.e3e7");
  }

  @Test
  void aLongGameOpensWithItsShownMoveInView() {
    Visitor visitor =
        visitor(desktop()).open("/analysis#moves=" + "e2-e8-e1-e9-".repeat(30) + "d1");

    assertThat(visitor.find(".variations [aria-current=true]")).isInViewport();
  }
}
