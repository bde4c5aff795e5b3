package org.quoridor.system.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.assertions.LocatorAssertions;
import java.util.List;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.quoridor.system.Person;

class LobbyIT extends InBrowser {
  private static final LocatorAssertions.IsInViewportOptions WHOLLY =
      new LocatorAssertions.IsInViewportOptions().setRatio(0.99);

  @ParameterizedTest
  @ValueSource(strings = {"en", "ru", "fa"})
  void aNewVisitorSeesABoardAndTheWaysToPlayOnAPageOfTwoScreens(String language) {
    server.ratedGame().play("e2", "e8");
    Visitor visitor = visitor(phone().setViewportSize(390, 664).setLocale(language)).open("/");

    for (String part :
        List.of(
            ".featured.live .board",
            ".way-queue",
            ".way-friend",
            ".way-bot",
            ".way-local",
            ".by-code")) {
      assertThat(visitor.find(part)).isInViewport(WHOLLY);
    }
    Assertions.assertThat(
            (Integer) visitor.page().evaluate("document.documentElement.scrollHeight"))
        .isLessThanOrEqualTo(2 * 664);

    visitor.page().setViewportSize(320, 568);
    visitor.find("nav a:visible").all().forEach(link -> assertThat(link).isInViewport(WHOLLY));
    Audit.passes(visitor);
    visitor.options("friend");
    Audit.passes(visitor);
  }

  @Test
  void aNewcomerMovesInTwoTapsAgainstLevelOneWithoutAClock() {
    Visitor visitor = visitor(phone()).open("/").start("bot").awaitTurn();
    String step = visitor.find(".step").first().getAttribute("data-move");

    visitor.tap(step).sees(".moves", step).sees(".far", "Bot, level 1").seesNo(".clock");
  }

  @Test
  void eachWayKeepsItsOwnLastSettings() {
    Visitor visitor =
        visitor(phone())
            .open("/")
            .options("bot")
            .choose("level", "2")
            .choose("size", "7×7")
            .begin()
            .awaitTurn();

    visitor.open("/").sees(".way-bot", "Level 2 · 7×7").start("bot").sees(".about", "7×7");
    visitor.open("/").start("local").sees(".about", "9×9");
  }

  @Test
  void whatWaitsComesFirstAndElsewhereIsOneLineThatStartsWithTheChallenge() {
    Person ada = server.register();
    Person omid = server.register();
    ada.http()
        .post("/games", "{'opponent': 'bot', 'seat': 0, 'clock': {'initialSeconds': 600}}")
        .is(201);
    omid.http()
        .post(
            "/challenges", "{'username': '%s', 'clock': {'daysPerMove': 3}}".formatted(ada.name()))
        .is(201);

    Visitor phone =
        visitor(phone())
            .logIn(ada)
            .sees(".own-games", "Your move: 1")
            .sees("#activity", "challenges you");
    assertThat(phone.find(".waiting-boards .board")).isInViewport(WHOLLY);

    phone.open("/rules").sees(".activity-toggle", "2").sees(".activity:visible", "challenges you");
    Assertions.assertThat(phone.find("#activity").boundingBox().height).isLessThan(50);
    assertThat(phone.expandActivity().find(".activity:visible")).hasCount(2);
  }

  @Test
  void aGuestIsChallengedByTheNameThatIsShownAlsoDuringAGame() {
    Visitor guest = visitor(phone()).open("/").start("bot").awaitTurn();
    Visitor friend = visitor(desktop()).logIn(server.register()).options("friend");

    friend.page().getByLabel("Their name here").fill(guest.find(".who .name").textContent());
    friend.begin();

    guest.sees("#header .activity-pill", "challenges you").expandActivity().press("Accept");
    friend.sees(".far", "Guest");
  }

  @Test
  void anEngineIsNotOnlineThroughItsAuthorsTab() {
    Person engine = server.bot();
    Visitor author = visitor(desktop()).logIn(engine);
    server
        .register()
        .http()
        .post(
            "/challenges",
            "{'username': '%s', 'clock': {'daysPerMove': 3}}".formatted(engine.name()))
        .is(201);

    author.sees("#activity", "challenges you");
    engine.http().get("/presence?players=" + engine.name()).has("/items/0/online", false);
  }
}
