package org.quoridor.system.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.quoridor.testing.Waiting.eventually;

import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.quoridor.system.Match;
import org.quoridor.system.Person;
import org.quoridor.testing.Answer;

class RatedGameIT extends InBrowser {
  private Visitor signUp(String name) {
    return visitor(desktop())
        .open("/signup")
        .submit(name, UUID.randomUUID().toString())
        .sees(".way-queue", "Rated");
  }

  @Test
  void twoBrowsersPlayARatedGameOntoTheLeaderboard() {
    Visitor one = signUp("Ладья").start("queue").sees("#activity", "Nobody else is searching");
    Visitor other = signUp("شیرین").start("queue").sees(".about", "Rated");
    boolean oneStarts = one.sees(".about", "Rated").find(".near > .seat-0").isVisible();
    Visitor first = oneStarts ? one : other;
    Visitor second = oneStarts ? other : one;
    String winner = oneStarts ? "Ладья" : "شیرین";
    assertThat(first.page().getByLabel("Show shortest paths")).isHidden();

    List<String> replies = List.of("d9", "c9", "a1h", "b9", "h7v", "a9", "a8");
    for (int rank = 2; rank < 9; rank++) {
      first.play("e" + rank);
      second.play(replies.get(rank - 2));
    }
    first.seesWall("a1h").seesWall("h7v").sees(".far", "Walls: 8").play("e9");

    first
        .sees(".status", "You won")
        .sees(".status", "reached its goal")
        .sees(".near .rating", "1500 +162");
    second.sees(".status", winner + " won").sees(".near .rating", "1500 −162");
    String game = first.path();

    second.press("Review").find(".review td button").first().click();
    second.sees(".review .comment", "was better");
    assertThat(second.find(".board .better")).isVisible();
    assertThat(second.find(".review .chart .dot").first()).isAttached();
    second.press("To the start").seesPawn(0, "e1").press("Next move").seesPawn(0, "e2");

    first.open("/leaderboard").sees("tr.mine", winner).sees("tr.mine", "1662?");
    first.find("tr.mine a").click();
    first.sees(".figures", "1662").sees(".games", "Won");
    assertThat(first.page().getByLabel("from 1500 to 1662")).isVisible();
    assertThat(first.find(".games a")).hasAttribute("href", game);
  }

  @Test
  void aSearchSurvivesAReloadAndCanBeCancelled() {
    Person person = server.register();
    Visitor visitor =
        visitor(desktop()).logIn(person).options("queue").choose("mode", "Race").begin();
    visitor.sees("#activity", "Casual · Race").page().reload();
    visitor.sees("#activity", "Casual · Race").press("Cancel");
    visitor.seesNo(".activity");
    assertThat(person.http().get("/queue/tickets").items("/id")).isEmpty();
  }

  @Test
  void aGameInProgressIsResumedFromTheLobbyAndWatched() {
    Match match = server.ratedGame();
    String link = "a[href='/game/" + match.id() + "']";
    match.play("e2", "e8");
    Visitor watcher = visitor(desktop()).open("/game/" + match.id());
    Visitor player = visitor(desktop()).logIn(match.seats().get(0));
    player.find(".own-games " + link).click();
    player.play("e3");
    watcher.seesPawn(0, "e3");
    assertThat(watcher.find(".step, .actions button")).hasCount(0);
    player.press("Resign").press("Resign");
    watcher.sees(".status", match.seats().get(0).name() + " resigned");
  }

  @Test
  void theLeaderboardAlwaysShowsMyRowAndFindsAName() {
    Person me = server.register();
    Person other = server.register();
    Visitor visitor = visitor(phone()).logIn(me).open("/leaderboard").sees("tr.mine", me.name());

    visitor
        .page()
        .getByLabel("Find a player")
        .fill(other.name().substring(1).toUpperCase(Locale.ROOT));

    visitor.seesNo("tr.mine").sees("tbody", other.name()).find("tbody a").first().click();
    visitor.sees("main h1", other.name()).page().goBack();
    visitor.sees("tbody", other.name()).seesNo("tr.mine");
  }

  @Test
  void aCooldownIsCountedDown() {
    expectFailedRequests("status of 429");
    Person quitter = server.register();
    Answer ticket = quitter.http().post("/queue/tickets", "{}");
    for (int games = 0; games < 2; games++) {
      server.register().http().post("/queue/tickets", "{}").is(201);
      String game =
          quitter
              .http()
              .get("/queue/tickets/" + ticket.text("/id") + "?waitSeconds=30")
              .text("/gameId");
      quitter.http().post("/games/" + game + "/resign").is(200);
      ticket =
          eventually()
              .until(
                  () -> quitter.http().post("/queue/tickets", "{}"),
                  answer -> answer.status() != 409);
    }
    // A ticket that comes before the news of the game's end is taken, and then cancelled.
    eventually()
        .untilAsserted(
            () -> quitter.http().post("/queue/tickets", "{}").isProblem(429, "queue_cooldown"));
    Visitor visitor = visitor(desktop()).logIn(quitter).start("queue").sees("dialog", "must wait");

    assertThat(visitor.find("dialog [role=timer]")).hasText(Pattern.compile("\\d+:\\d\\d"));
    assertThat(visitor.find("dialog .primary")).isDisabled();
  }

  @Test
  void aPlayerWhoAcceptedARematchFromSomeoneWhoLeftIsOfferedAFreeAbort() {
    Match match = server.ratedGame();
    match.play("e2", "e8");
    match.seat(0).post(match.path() + "/resign").is(200);
    Visitor stays = seated(match, 1, phone());
    Visitor leaves = seated(match, 0, desktop()).press("Rated rematch");
    stays.sees(".answers", "Accept");
    leaves.page().close();

    stays.find(".answers .primary").click();
    stays.play("e2").seesPawn(0, "e2").press("Abort").sees(".status", "borted");

    eventually()
        .untilAsserted(() -> match.seat(1).post("/queue/tickets", "{'players': 3}").is(201));
    match
        .seat(1)
        .get("/queue/tickets")
        .items("/id")
        .forEach(id -> match.seat(1).delete("/queue/tickets/" + id).is(204));
  }
}
