package org.quoridor.system.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.WebSocketRoute;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.quoridor.system.Match;
import org.quoridor.system.Person;
import org.quoridor.testing.Http;

class ReachingPeopleIT extends InBrowser {
  private final Person ada = server.register();
  private final Person omid = server.register();

  @Test
  void aSearchGoesOnAcrossPagesAndItsGameOpensWhereverThePlayerIs() {
    Visitor reader =
        visitor(phone())
            .logIn(ada)
            .options("queue")
            .choose("mode", "Center")
            .choose("clock", "\u206610+5\u2069")
            .begin()
            .sees("#activity", "Looking");
    reader.find("nav a[href='/rules']").click();
    reader.sees("main h1", "Rules").page().goBack();
    reader.open("/leaderboard").sees("#activity", "Center · 9×9 · 10+5");
    Audit.passes(reader);
    Http admin = server.admin().http();
    admin.post("/admin/queue/pause").is(200);
    reader.sees("#activity", "paused");
    admin.post("/admin/queue/resume").is(200);

    visitor(desktop())
        .logIn(omid)
        .options("queue")
        .choose("mode", "Center")
        .choose("clock", "\u206610+5\u2069")
        .begin()
        .sees(".far", ada.name());
    reader.sees(".far", omid.name()).seesNo(".activity");
  }

  @Test
  void aLoneSearcherIsOfferedABotAndOtherPoolsAndStillGetsTheirGame() {
    Visitor alone = visitor(desktop());
    alone.page().clock().install();
    alone
        .logIn(ada)
        .options("queue")
        .choose("mode", "Race")
        .choose("size", "7×7")
        .begin()
        .sees("#activity", "Looking");
    assertThat(alone.find(".suggestions")).isHidden();
    String elsewhere =
        omid.http().post("/queue/tickets", "{'mode': 'center', 'size': 7}").is(201).text("/id");
    alone.page().clock().fastForward(14_000);
    alone.sees(".suggestions", "Waiting: 1 in Casual · Center · 7×7");
    alone.find(".suggestions > button").click();
    alone.sees(".far", "Bot, level 3").sees("#activity", "Looking");

    omid.http().delete("/queue/tickets/" + elsewhere).is(204);
    omid.http().post("/queue/tickets", "{'mode': 'race', 'size': 7}").is(201);
    alone.sees(".far", omid.name());
  }

  @Test
  void friendsChallengeEachOtherTalkAndRematchFromAnotherPage() {
    Visitor first =
        visitor(desktop()).logIn(ada).open("/player/" + omid.name()).sees(".presence", "offline");
    Visitor second = visitor(phone()).logIn(omid).open("/rules");
    first.press("Challenge").sees("dialog", "Rated");
    Audit.passes(first);
    first.press("Challenge").sees("#activity", "Waiting for " + omid.name());
    second
        .sees("#activity", ada.name() + " (1500) challenges you")
        .press("Decline")
        .press("The clock is too slow")
        .seesNo(".activity");
    first.sees("#toast", "declined: The clock is too slow").press("Challenge").press("Challenge");
    second.press("Accept").sees(".about", "Rated");
    first.sees(".about", "Rated").find(".phrases summary").click();
    first.press("Good luck");
    second.sees("#toast", ada.name() + ": Good luck");

    second
        .press("Resign")
        .press("Resign")
        .sees(".near .rating", "1500 −162")
        .open("/player/" + ada.name())
        .sees(".score", "won 0, lost 1")
        .sees(".games", "+162");
    first.press("Rated rematch").open("/leaderboard").sees("#activity", "You offered");
    second.sees("#activity", "offers a rematch").press("Accept").sees(".far .rating", "1662");
    first.sees(".about", "Rated").sees(".far .rating", "1338");
  }

  @Test
  void aGuestAcceptsByLinkAndALatecomerIsToldSo() {
    Visitor host = visitor(desktop()).open("/").options("friend");
    host.page().getByLabel("Anyone on the site may accept").check();
    host.begin().sees("main", "Send this link");
    String link = host.path();
    Visitor latecomer = visitor(desktop()).open(link);
    Audit.passes(latecomer);
    visitor(phone().setLocale("fa-IR")).open(link).press("پذیرفتن").sees(".far", "مهمان");

    host.sees(".far", "Guest");
    latecomer.sees("main", "has been accepted");
  }

  @Test
  void theLobbyShowsOpenChallengesAndFollowedPlayersUnlessTheyHide() {
    Visitor follower =
        visitor(desktop())
            .logIn(ada)
            .open("/player/" + omid.name())
            .press("Follow")
            .sees("main", "Unfollow");
    Visitor followed = visitor(desktop()).logIn(omid);
    omid.http().post("/challenges", "{'mode': 'race', 'clock': null, 'seat': 1}").is(201);
    follower.open("/").sees(".online li:first-child", omid.name());
    followed.open("/account").page().getByLabel("Hide that I am online").check();
    followed.sees("#toast", "Saved");
    Audit.passes(followed);
    follower.seesNo(".online a:text-is('" + omid.name() + "')");
    follower.find(".challenges li:has-text('" + omid.name() + " ') button").click();

    followed.sees(".far", ada.name()).open("/rules").seesNo(".activity");
    follower.play("d1");
    followed.sees("#activity", "Your move against " + ada.name());
  }

  @Test
  void aBlockedPlayersChallengeIsRefused() {
    expectFailedRequests("status of 403");
    visitor(desktop())
        .logIn(ada)
        .open("/player/" + omid.name())
        .press("Block")
        .sees("main", "Unblock")
        .open("/account")
        .sees(".people:not(:empty)", omid.name());

    visitor(desktop())
        .logIn(omid)
        .open("/player/" + ada.name())
        .press("Challenge")
        .press("Challenge")
        .sees("dialog .problem", "does not take challenges from you");
  }

  @Test
  void aProfilesGamesAreFilteredByOpponentAndResult() {
    Match match = server.queue("{}", List.of(ada, omid));
    ada.http().post(match.path() + "/resign").is(200);
    Visitor visitor = visitor(desktop()).open("/player/" + ada.name()).sees(".games", "Lost");
    visitor.find("summary").click();
    visitor.find("[name=opponent]").fill(omid.name().toUpperCase(Locale.ROOT));
    visitor.find("[name=result]").selectOption("win");
    visitor.press("Show").sees("main", "No game matches");
    visitor.find("[name=result]").selectOption("loss");
    visitor.find("[name=since]").fill("2020-01-01");
    visitor.press("Show").sees(".games", omid.name());
    Audit.passes(visitor);
  }

  @Test
  void theRecoveryCodeIsShownUntilItIsSavedAndReplacesALostPassword() {
    Visitor old =
        visitor(phone())
            .open("/signup")
            .submit("forgetful", UUID.randomUUID().toString())
            .sees("#activity", "Recovery code")
            .open("/rules");
    String code = old.find("#activity input").inputValue();
    old.press("I have saved it").seesNo(".activity");
    Visitor fresh = visitor(desktop()).open("/recover");
    expectFailedRequests("status of 401");
    fresh.find("[name=username]").fill("Forgetful");
    fresh.find("[name=recoveryCode]").fill(code.toLowerCase(Locale.ROOT));
    fresh.find("[name=newPassword]").fill(UUID.randomUUID().toString());

    fresh.press("Set a new password").sees(".who", "forgetful").sees("#activity", "Recovery code");
    old.sees(".who", "Logged out");
  }

  @Test
  void aSearchThatADeadConnectionSwallowsIsSentAgainAndItsGameLeavesTheBar() {
    omid.http().post("/queue/tickets", "{'mode': 'center', 'size': 7}").is(201);
    Visitor guest = visitor(phone());
    List<WebSocketRoute> held = new ArrayList<>();
    guest
        .page()
        .routeWebSocket(
            "**/stream/socket*",
            socket -> {
              held.add(socket);
              if (held.size() > 1) {
                socket.connectToServer();
              }
            });
    guest.open("/").options("queue").choose("mode", "Center").choose("size", "7×7").begin();
    guest.page().waitForCondition(() -> !held.isEmpty());
    held.get(0).close();

    guest.sees(".far", omid.name()).seesNo(".activity");
  }

  @Test
  void loggingOutEndsTheSearchAndTheChallenges() {
    String challenge = ada.http().post("/challenges", "{'listed': false}").is(201).text("/id");
    Visitor leaver =
        visitor(phone())
            .logIn(ada)
            .options("queue")
            .choose("mode", "Race")
            .begin()
            .sees(".activity:not(.challenge)", "Looking");
    leaver
        .open("/player/" + ada.name())
        .sees("#activity", "Looking")
        .press("Log out")
        .sees("#header", "Log in");

    ada.http().get("/challenges/" + challenge).has("/status", "cancelled");
    ada.http().get("/queue/tickets").has("/items", "[]");
  }
}
