package org.quoridor.system.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.quoridor.system.Match;
import org.quoridor.system.Person;

class TableIT extends InBrowser {
  @Test
  void aGuestJoinsByLinkAndARematchSwapsTheSeats() {
    Visitor host = visitor(desktop()).open("/");
    String link =
        host.options("friend").choose("seat", "1").begin().find(".invitation input").inputValue();
    Visitor guest = visitor(phone()).open(link).sees(".who", "Guest");
    host.play("e2");
    guest.awaitTurn().tap("e8");
    host.seesPawn(1, "e8").press("Resign").press("Cancel").play("e3");
    guest.seesPawn(0, "e3");

    host.press("Resign").press("Resign").press("Rematch");
    guest
        .sees(".status", "You won")
        .press("Accept rematch")
        .sees(".status", "Your turn")
        .seesPawn(0, "e1");
    assertThat(host.find(".near > .seat-1")).isVisible();
    host.press("Abort");
    guest.sees(".status", "Game aborted").sees(".status", "aborted the game");
  }

  @Test
  void eachOfFourSeatsPlaysFromTheBottomAndOneWhoResignsLeaves() {
    List<Person> people =
        List.of(server.register(), server.register(), server.register(), server.register());
    Match match = server.table("'players': 4,", people);
    List<String> starts = List.of("e1", "a5", "e9", "i5");
    List<String> walls = List.of("b2h", "c6v", "g7h", "f2v");
    Visitor visitor = visitor(desktop());
    for (int seat = 0; seat < 4; seat++) {
      visitor.logIn(match.seats().get(seat)).open("/game/" + match.id());
      Visitor.Spot own = visitor.spotOf(starts.get(seat));
      Visitor.Spot onTheLeft = visitor.spotOf(starts.get((seat + 1) % 4));
      assertThat(own.y()).isGreaterThan(onTheLeft.y());
      assertThat(own.x()).isGreaterThan(onTheLeft.x());
      visitor.sees(".near", "goal ↑").play(walls.get(seat)).sees(".moves", walls.get(seat));
      visitor.sees(".status", match.seats().get((seat + 1) % 4).name() + " to move");
    }
    match.seat(0).post(match.path() + "/resign").is(200);
    match.play("b5");
    visitor.seesPawn(0, "").seesPawn(1, "b5").sees(".far > .seat-0", "out of the game");
  }

  @Test
  void aTypedCodeSeatsAGuestAndAWrongOneIsExplained() {
    expectFailedRequests("/tables/NOPE");
    String code =
        server.guest().http().post("/games", "{'opponent': 'friend', 'seat': 1}").text("/code");
    Visitor guest =
        visitor(desktop()).open("/t/NOPE").sees("main", "Check the link or the code").open("/");
    guest
        .press("Join by code")
        .find("[name=code]")
        .fill(" " + code.substring(0, 4) + "-" + code.substring(4));
    guest.press("Join").sees(".status", "Your turn");
  }

  @Test
  void aHostFillsATableWithBots() {
    Visitor host = visitor(desktop()).open("/").options("friend").choose("players", "3").begin();
    host.press("Add a bot").sees(".far", "Bot, level 1").press("Add a bot").awaitTurn();
    assertThat(host.find(".invitation")).isHidden();
  }

  @Test
  void aClockWarnsWhenLowAndThenTheGameIsLostOnTime() {
    Match match =
        server.table(
            "'clock': {'initialSeconds': 5},", List.of(server.register(), server.register()));
    Visitor player = visitor(desktop()).logIn(match.seats().get(0)).open("/game/" + match.id());
    player.sees(".status", "to make the first move").sees(".near .clock", "0:05.0");
    match.play("e2", "e8");
    player.sees("#announcer", "Time is running out").sees(".status", "ran out of time");
    player.sees(".near .clock.low", "0:00.0");
  }

  @Test
  void theHostsAddressBarSeatsAFriendAndAfterTheEndSaysSo() {
    Visitor host = visitor(desktop()).open("/").start("friend").sees(".status", "Waiting");
    String address = host.page().url();
    host.page().reload();
    host.sees(".invitation", "Send this link");

    Visitor friend = visitor(phone()).open(address).sees(".actions", "Resign");
    host.press("Abort");

    friend.sees(".status", "Game aborted");
    visitor(desktop()).open(address).sees("#toast", "The game is over");
  }

  @Test
  void onlyTheHostIsOfferedABot() {
    Visitor host = visitor(desktop()).open("/").options("friend").choose("players", "3").begin();
    Visitor guest = visitor(phone()).open(host.find(".invitation input").inputValue());

    guest.sees(".invitation", "Send this link");
    assertThat(guest.button("Add a bot")).isHidden();
    assertThat(host.button("Add a bot")).isVisible();
  }
}
