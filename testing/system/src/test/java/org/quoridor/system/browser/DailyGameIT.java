package org.quoridor.system.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quoridor.testing.Waiting.eventually;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.quoridor.system.Match;
import org.quoridor.system.Person;

/** Games over days, and invitations that wait, on a phone. */
class DailyGameIT extends InBrowser {
  private static final String DAILY = "'clock': {'daysPerMove': 3}, 'seat': 0, ";

  @Test
  void eachMoveIsConfirmedAndLeadsOnToTheNextGame() {
    Person ada = server.register();
    Match first = server.table(DAILY, List.of(ada, server.register()));
    Match second = server.table(DAILY, List.of(ada, server.register()));
    first.play("e2", "e8");
    Visitor phone =
        visitor(phone())
            .logIn(ada)
            .sees(".own-games", "Your move: 2")
            .open("/rules")
            .sees("#activity", "Other games that wait for you: 1")
            .open("/game/" + first.id());
    phone.sees(".near .clock", "2 days 23 hours").sees(".near .clock", "reserve: 5 days");
    Audit.passes(phone);

    phone.find("a:text-is('Try moves out')").click();
    phone
        .sees("main", "Move for both sides")
        .play("e3")
        .seesPawn(0, "e3")
        .play("e7")
        .seesPawn(1, "e7")
        .seesNo(".engine, .path");
    phone.find("main a:text-is('To the game')").click();
    phone.sees(".status", "Your turn").awaitTurn().tap("d2").sees(".confirmation", "Step to d2");
    first.get().has("/ply", 2);

    phone.press("Step to \u2068d2\u2069").sees(".near .clock", "3 days").seesNo(".premove-step");
    phone.find("a:has-text('Next game (1)')").click();
    phone.sees(".status", "to make the first move");
    assertThat(phone.path()).isEqualTo("/game/" + second.id());
    first.get().has("/moves", "['e2','e8','d2']");
  }

  @Test
  void aMouseConfirmsItsWallsToo() {
    Match match = server.table(DAILY, List.of(server.register(), server.register()));
    Visitor player = seated(match, 0, desktop()).awaitTurn();

    player.hover("c3h").play("c3h").sees(".confirmation", "Place wall");
    match.get().has("/ply", 0);
    player.press("Place wall").seesWall("c3h");
  }

  @Test
  void aDailySearchOutlastsItsTabAndALogout() {
    Person ada = server.register();
    Visitor early =
        visitor(phone())
            .logIn(ada)
            .options("queue")
            .choose("mode", "Center")
            .choose("clock", "3")
            .begin()
            .sees("#activity", "Looking for a daily opponent");
    early.open("/player/" + ada.name()).press("Log out").sees(".who", "Log in");

    Visitor late =
        visitor(phone())
            .open("/")
            .options("queue")
            .choose("mode", "Center")
            .choose("clock", "3")
            .begin();

    late.sees(".far", ada.name()).sees(".about", "3 days a move");
    early.logIn(ada).sees(".own-games", "Guest");
  }

  @Test
  void aVisitorWaitsForAHostWhoIsAwayOrOffersADailyGame() {
    expectFailedRequests("status of 409");
    Person ada = server.register();
    Visitor host = visitor(phone()).logIn(ada);
    eventually()
        .untilAsserted(
            () -> ada.http().get("/presence?players=" + ada.name()).has("/items/0/online", true));
    String link = host.start("friend").sees(".invitation", "Send this link").path();
    host.page().navigate("about:blank");
    // Being away takes 15 s of the server's own clock, in which the visitor searches alone.
    Visitor impatient =
        visitor(phone())
            .open("/")
            .options("queue")
            .choose("mode", "Race")
            .choose("players", "3")
            .begin()
            .sees("#activity", "Nobody else is searching");
    impatient.find("button:has-text('Play over days')").waitFor();
    impatient.press("Cancel").seesNo(".activity.search");

    impatient.open(link).sees("main h1", ada.name() + " is away");
    Audit.passes(impatient);
    impatient.find("button:has-text('Offer a daily game')").click();
    impatient.sees(".challenges", "Waiting for " + ada.name());
    Visitor patient = visitor(phone()).open(link).sees("main", "Stay on this page");

    host.open("/rules");
    patient.sees(".far", ada.name());
    host.sees(".far", "Guest")
        .open("/rules")
        .sees("#activity", "came to play")
        .sees("#activity", "3 days a move");
  }
}
