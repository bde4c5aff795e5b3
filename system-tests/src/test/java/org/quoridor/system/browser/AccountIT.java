package org.quoridor.system.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.UUID;
import org.junit.jupiter.api.Test;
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
    visitor.open("/account").find("[name=password]").fill(password);
    visitor.press("Delete account").press("Delete account").sees(".who", "Log in");
    server.anonymous().get("/players/" + person.name()).isProblem(404, "not_found");
  }
}
