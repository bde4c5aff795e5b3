package org.quoridor.system.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quoridor.testing.Waiting.eventually;

import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.SelectOption;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.quoridor.system.Match;
import org.quoridor.system.Person;
import org.quoridor.testing.Answer;

/** Tournaments, created and played on a phone. */
class TournamentIT extends InBrowser {
  private static void resignAny(Person player) {
    player
        .http()
        .get("/games/current")
        .items("/id")
        .forEach(game -> player.http().post("/games/" + game + "/resign"));
  }

  /** Resigning before the first move would pause the loser. */
  private void playOut(String game, List<Person> players) {
    Answer state = players.get(0).http().get("/games/" + game);
    List<Person> seats =
        Stream.of(0, 1)
            .map(
                seat ->
                    players.stream()
                        .filter(it -> it.name().equals(state.text("/seats/" + seat + "/username")))
                        .findFirst()
                        .orElseThrow())
            .toList();
    seats.get(0).http().post("/games/" + game + "/moves", "{'move': 'e2'}").is(200);
    seats.get(1).http().post("/games/" + game + "/moves", "{'move': 'e8'}").is(200);
    Collections.max(seats, Comparator.comparing(players::indexOf))
        .http()
        .post("/games/" + game + "/resign")
        .is(200);
  }

  @Test
  void fivePlayASwissThatEndsWithAPodiumAndAFile() throws IOException {
    List<Person> players = Stream.generate(server::register).limit(5).toList();
    Person ada = players.get(0);
    Visitor phone = visitor(phone()).logIn(ada);
    phone.find("nav a[href='/tournaments']").click();
    phone.find(".tournaments a[href='/tournaments/new']").click();
    phone.find("[name=name]").fill("=Кубок جام <b>");
    phone.find("select[aria-label=System]").selectOption(new SelectOption().setLabel("Swiss"));
    phone.find("select[aria-label=Rounds]").selectOption(new SelectOption().setLabel("1"));
    Audit.passes(phone);
    phone.press("Create").sees("h1", "=Кубок جام <b>").sees(".countdown", "Starts in");
    String page = phone.path();
    String path = page.replace("/tournament/", "/tournaments/");
    phone.press("Take part").sees(".notice", "You are in");
    players.subList(1, 5).forEach(player -> player.http().post(path + "/join").is(200));
    phone.sees(".leaderboard", players.get(4).name());
    Audit.passes(phone);

    phone.press("Start now").sees(".about", "The tournament");
    eventually()
        .until(
            () -> ada.http().get(path + "/pairings?playing=true").items("/gameId"),
            games -> games.size() == 2)
        .forEach(game -> playOut(game, players));
    phone.find("a:text-is('Back to the tournament')").click();
    phone
        .sees(".countdown", "Finished")
        .sees(".podium", ada.name())
        .sees("main", "Won")
        .sees(".mine", ada.name());
    PlaywrightAssertions.assertThat(phone.button("Copy")).isHidden();
    Audit.passes(phone);

    assertThat(
            Files.readAllLines(
                phone.page().waitForDownload(() -> phone.find("a[download]").click()).path()))
        .hasSize(6)
        .anyMatch(line -> line.contains(ada.name() + ",1,"));
    phone.open("/player/" + ada.name()).sees(".placings", " of 5");
  }

  @Test
  void aGuestJoinsAnArenaByItsLinkAndIsPausedAfterLeavingAGame() {
    Person organiser = server.register();
    String id =
        organiser
            .http()
            .post("/tournaments", "{'name': 'Club night', 'system': 'arena', 'private': true}")
            .is(201)
            .text("/id");
    String path = "/tournaments/" + id;
    organiser.http().post(path + "/join").is(200);
    Visitor guest =
        visitor(phone()).open("/tournament/" + id).press("Take part").sees(".notice", "You are in");
    guest.open("/rules").sees("#activity", "Club night");

    organiser.http().post(path + "/start").is(200);
    guest
        .sees(".tournament-line", "Ends in")
        .sees(".tournament-line", "Your points: 0")
        .press("Resign")
        .press("Resign");
    guest.find("a:text-is('Back to the tournament')").click();
    guest.sees(".notice", "not paired until").sees(".countdown", "Ends in").sees(".games", "Lost");
    guest.button("Withdraw").waitFor();
    guest.press("Come back").sees(".about", "The tournament");
    organiser.http().post(path + "/cancel").is(200);
    guest.sees(".tournament-line", "no longer counts");
    resignAny(organiser);
    guest.open("/tournament/" + id).sees(".notice", "called it off");
  }

  @Test
  void anOrganiserRunsARoundRobinRoundByRound() {
    List<Person> players = Stream.generate(server::register).limit(3).toList();
    Person teacher = server.register();
    Visitor phone = visitor(phone()).logIn(teacher).open("/tournaments/new");
    phone.find("[name=name]").fill("Class");
    phone
        .find("select[aria-label=System]")
        .selectOption(new SelectOption().setLabel("Round robin"));
    phone.page().getByLabel("I start each round myself").check();
    phone.page().getByLabel("Only for those who have the link").check();
    String page = phone.press("Create").sees(".countdown", "Starts in").path();
    String path = page.replace("/tournament/", "/tournaments/");
    players.forEach(player -> player.http().post(path + "/join").is(200));
    phone.press("Edit").find("dialog [name=description]").fill("Room <b>4</b>");
    phone.press("Save").sees(".description", "Room <b>4</b>").press("Start now");
    Visitor projector = visitor(desktop()).open(page + "/boards");

    for (int round = 1; round <= 3; round++) {
      String game =
          eventually()
              .until(
                  () -> teacher.http().get(path + "/pairings?playing=true").items("/gameId"),
                  games -> games.size() == 1)
              .get(0);
      projector.sees("main h1", "Round " + round).find(".tile a[href$='" + game + "']").waitFor();
      playOut(game, players);
      projector.seesPawn(1, "e8").sees(".tile .result", "won");
      if (round < 3) {
        phone.sees(".countdown", "waits for the organiser").press("Start round " + (round + 1));
      }
    }

    phone
        .sees(".countdown", "Finished")
        .sees(".rounds", "Bye")
        .sees(".rounds", "1")
        .sees("main", "Sonneborn–Berger");
    PlaywrightAssertions.assertThat(phone.find(".cross-table tbody tr").first().locator("td"))
        .hasText(new String[] {"", "1", "1"});
    Audit.passes(phone);
    Audit.passes(projector);
    phone.open("/tournaments").sees(".own-past", "Class");
  }

  @Test
  void aBusyPlayerIsWarnedThatTheirSwissOpponentWaits() {
    Match other = server.ratedGame();
    other.play("e2", "e8");
    Visitor busy = seated(other, 0, phone());
    Person organiser = server.register();
    String path =
        "/tournaments/"
            + organiser
                .http()
                .post("/tournaments", "{'name': 'Cup', 'system': 'swiss'}")
                .is(201)
                .text("/id");
    List.of(organiser.http(), other.seat(0)).forEach(player -> player.post(path + "/join").is(200));

    organiser.http().post(path + "/start").is(200);

    busy.sees(".opponent-waiting", "Your tournament opponent is waiting")
        .press("Resign")
        .press("Resign");
    busy.sees(".about", "The tournament").seesNo(".opponent-waiting");
    organiser.http().post(path + "/cancel").is(200);
    resignAny(organiser);
  }
}
