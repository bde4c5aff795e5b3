package org.quoridor.system.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.quoridor.testing.Waiting.eventually;

import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.quoridor.engine.coach.Exercise;
import org.quoridor.engine.coach.Lessons;
import org.quoridor.system.Person;

/** Lessons, the coach, and a player's own patterns. */
class LearnIT extends InBrowser {
  @Test
  void aNewcomerSeesAWrongMoveFailAndKeepsTheirProgressThroughSigningUp() {
    Visitor visitor = visitor(phone().setViewportSize(390, 664)).open("/learn");
    Audit.passes(visitor);
    visitor.find("a:text-is('Start the first lesson')").click();
    assertThat(visitor.awaitTurn().find(".task")).isInViewport();

    visitor
        .tap("e7")
        .sees(".status", "Not yet")
        .sees(".status", "e7 adds 1 step to your path")
        .seesPawn(0, "e7");
    assertThat(visitor.find(".path")).hasCount(2);
    assertThat(visitor.button("Try again")).isInViewport();
    Audit.passes(visitor);
    visitor
        .press("Try again")
        .awaitTurn()
        .tap("e9")
        .press("Next exercise")
        .awaitTurn()
        .tap("f4")
        .sees(".status", "Right");
    visitor.seesNo(".who .name").open("/learn").sees(".lessons li:has-text('Steps')", "2/3");

    String name = "pupil" + UUID.randomUUID().toString().substring(0, 6);
    String password = UUID.randomUUID().toString();
    visitor.open("/signup").submit(name, password).sees(".who", name);
    eventually().until(() -> visitor.page().evaluate("localStorage.exercises").equals("[]"));

    visitor(desktop())
        .open("/login")
        .submit(name, password)
        .sees(".who", name)
        .open("/learn/steps")
        .sees("main h1", "3/3");
  }

  @ParameterizedTest
  @ValueSource(strings = {"en", "ru", "fa"})
  void everyLessonHasItsTextsAndFitsANarrowPhone(String language) {
    Visitor visitor = visitor(phone().setLocale(language).setViewportSize(320, 568));
    for (String lesson : Lessons.EXERCISES.stream().map(Exercise::lesson).distinct().toList()) {
      assertThat(visitor.open("/learn/" + lesson).awaitTurn().find(".task"))
          .not()
          .containsText("{");
      assertEquals(
          true, visitor.page().evaluate("document.documentElement.scrollWidth <= 320"), lesson);
    }
  }

  @Test
  void aWinAgainstABotOffersTheNextLevel() {
    Person ada = server.register();
    String game =
        ada.http()
            .post(
                "/games",
                "{'opponent': 'bot', 'level': 1, 'seat': 0, 'clock': null, 'position': '/ / e8 a8 /"
                    + " 0 0 / 1'}")
            .text("/id");

    visitor(phone())
        .logIn(ada)
        .open("/game/" + game)
        .awaitTurn()
        .tap("e9")
        .press("Play level 2")
        .sees(".far", "Bot, level 2")
        .open("/")
        .sees(".way-bot", "Level 2");
  }

  @Test
  void theCoachExplainsAMistakeWhichComesBackAsAnExercise() {
    Person ada = server.register();
    String game =
        ada.http()
            .post(
                "/games/import",
                "{'position': '/ / e8 d2 / 10 10 / 1', 'moves': 'e7 d1', 'seat': 0}")
            .text("/id");
    Visitor visitor =
        visitor(phone()).logIn(ada).open("/game/" + game + "/review").press("Next mistake");

    visitor
        .sees(
            ".coach",
            "e7 passes up a win: e9 leads to the goal, while after e7 your path is still 2 steps.")
        .sees(".coach a", "Count the paths");
    assertThat(visitor.find(".coach .path")).hasCount(6);
    Audit.passes(visitor);
    visitor.page().waitForURL("**/review#1");
    visitor.press("Analysis").sees(".variations [aria-current=true]", "e7").page().goBack();
    visitor.sees(".coach", "e7 passes up a win");

    visitor
        .open("/learn")
        .sees(".patterns li", "Count the paths")
        .sees(".patterns", "Moving first, you won 0 of 1")
        .find("a[href='/learn/mistakes']")
        .click();
    visitor
        .press("Show the solution")
        .press("Next mistake")
        .find("a[href='/learn/mistakes']")
        .click();
    visitor
        .awaitTurn()
        .sees("#main", "Mistakes left: 1")
        .tap("e9")
        .sees(".status", "Best move")
        .sees("#main", "Mistakes left: 0")
        .press("Next mistake")
        .sees(".patterns", "Reviewed games: 1")
        .seesNo("a[href='/learn/mistakes']");
  }

  @Test
  void theMistakesOfAnImportWithNoSideAreRetriedOneSideAtATime() {
    Person ada = server.register();
    String game =
        ada.http()
            .post("/games/import", "{'position': '/ / e8 d2 / 0 0 / 1', 'moves': 'e7 d3'}")
            .text("/id");
    Visitor visitor = visitor(desktop()).logIn(ada).open("/game/" + game + "/review");

    assertThat(visitor.find(".retry")).hasCount(2);
    visitor.find(".retry").last().click();

    visitor.sees("main h1", "better move than d3").sees("main", "Mistake 1 of 1");
  }
}
