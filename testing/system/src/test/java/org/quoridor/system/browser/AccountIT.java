package org.quoridor.system.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.quoridor.testing.Waiting.eventually;

import com.microsoft.playwright.Route;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.quoridor.system.Match;
import org.quoridor.system.Person;

class AccountIT extends InBrowser {
  @Test
  void aGuestWhoSignsUpKeepsTheirGameAndCanLogOut() {
    Visitor visitor = visitor(desktop()).open("/").start("local").awaitTurn();
    String game = visitor.path();
    visitor
        .open("/signup")
        .submit("newcomer", UUID.randomUUID().toString())
        .sees(".who", "newcomer");
    assertThat(visitor.find(".own-games a")).hasAttribute("href", game);
    Visitor otherTab = visitor.newTab().open("/");
    visitor.open("/player/newcomer").press("Log out");
    otherTab.sees(".who", "Log in");
  }

  @Test
  void aPasswordIsChangedAndThenConfirmsTheAccountsDeletion() {
    Person person = server.register();
    String password = UUID.randomUUID().toString();
    Visitor visitor = visitor(desktop()).logIn(person).open("/account");
    visitor.find("[name=currentPassword]").fill(person.password());
    visitor.find("[name=newPassword]").fill(password);
    visitor.press("Change password").sees("#toast", "Password changed");
    expectFailedRequests("status of 401");
    visitor.open("/account").find("[name=password]").fill("not the password");
    visitor
        .press("Delete account")
        .press("Delete account")
        .sees("form:has([name=password]) .problem", "Wrong password.");
    visitor.find("[name=password]").fill(password);
    visitor
        .press("Delete account")
        .press("Delete account")
        .sees("#toast", "has been deleted")
        .sees(".who", "Log in");
    server.anonymous().get("/players/" + person.name()).isProblem(404, "not_found");
  }

  @Test
  void aGameInAnotherTabGoesOnThroughAChangeOfPassword() {
    Match match = table(2, "'clock': null,");
    Person person = match.seats().get(0);
    Visitor settings = visitor(desktop()).logIn(person).open("/account");
    Visitor player = settings.newTab();
    List<String> frames = new ArrayList<>();
    player.page().onWebSocket(socket -> socket.onFrameReceived(frame -> frames.add(frame.text())));
    player.open("/game/" + match.id()).awaitTurn();
    List<Route> heldLogins = new ArrayList<>();
    settings.page().route("**/auth/login", heldLogins::add);

    settings.find("[name=currentPassword]").fill(person.password());
    settings.find("[name=newPassword]").fill(UUID.randomUUID().toString());
    settings.press("Change password");
    player
        .page()
        .waitForCondition(
            () ->
                !heldLogins.isEmpty()
                    && frames.stream().anyMatch(frame -> frame.contains("token_revoked")));
    heldLogins.get(0).resume();

    settings.sees("#toast", "Password changed");
    player.play("e2").seesMoves("e2");
  }

  @Test
  void aRefusedNameIsAnsweredWithItsRule() {
    expectFailedRequests("/auth/register");
    Visitor visitor = visitor(desktop()).open("/signup");

    Map.of(
            "a",
            "at least 2 characters",
            "John Smith",
            "no spaces",
            "Ivanиван",
            "one alphabet",
            "admin",
            "reserved")
        .forEach(
            (name, rule) ->
                visitor.submit(name, UUID.randomUUID().toString()).sees(".problem", rule));
  }

  @Test
  void aGuestIsWarnedBeforeLeavingTheirGames() {
    Person person = server.register();
    Visitor guest = visitor(desktop()).open("/").start("local").awaitTurn();

    guest.find(".who .name").click();
    guest
        .press("Log out")
        .sees("dialog", "a game in progress")
        .press("Cancel")
        .sees(".who", "Guest");
    guest.open("/login").submit(person.name(), person.password()).sees("dialog", "lost for good");
    guest.press("Log in").sees(".who", person.name());
  }

  @Test
  void aPasswordChangedElsewhereIsExplainedAndLoginLeadsBackToTheGame() {
    expectFailedRequests("status of 401");
    Match match = table(2, "'clock': null,");
    Person person = match.seats().get(0);
    Visitor player = seated(match, 0, desktop()).awaitTurn();

    String password = changePassword(person);

    player.sees(".status", "You were logged out").find(".actions a").click();
    player.submit(person.name(), password).play("e2").seesMoves("e2");
  }

  @Test
  void aPlayerWhoWasLoggedOutInTheLobbyIsAskedToLogInAndNeverMadeAGuest() {
    expectFailedRequests("status of 401");
    Person person = server.register();
    Visitor player = visitor(desktop()).logIn(person).sees(".way-queue", "Rated");
    changePassword(person);
    eventually().until(() -> person.http().get("/queue/tickets").status() == 401);

    player
        .start("queue")
        .sees("main h1", "Log in")
        .open("/")
        .start("queue")
        .sees("main h1", "Log in");

    player.sees(".who", "Logged out");
  }

  private static String changePassword(Person person) {
    String password = UUID.randomUUID().toString();
    person
        .http()
        .post(
            "/auth/password",
            "{'currentPassword': '%s', 'newPassword': '%s'}".formatted(person.password(), password))
        .is(204);
    return password;
  }
}
