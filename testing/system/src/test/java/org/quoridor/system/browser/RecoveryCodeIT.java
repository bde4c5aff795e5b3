package org.quoridor.system.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.ServiceWorkerPolicy;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.quoridor.system.Person;

class RecoveryCodeIT extends InBrowser {
  private final String newPassword = UUID.randomUUID().toString();

  /** The request reaches the server, and its answer does not come back. */
  private static void loseAnswer(Route route) {
    route.fetch();
    route.abort();
  }

  private void changePassword(Visitor visitor, Person person) {
    visitor.find("[name=currentPassword]").fill(person.password());
    visitor.find("[name=newPassword]").fill(newPassword);
    visitor.press("Change password");
  }

  @Test
  void aChangeOfPasswordWhoseAnswerIsLostStillEndsWithANewCode() {
    expectFailedRequests("/auth/password");
    Person person = server.register();
    Visitor visitor =
        visitor(desktop().setServiceWorkers(ServiceWorkerPolicy.BLOCK))
            .logIn(person)
            .open("/account");
    visitor.page().route("**/auth/password", RecoveryCodeIT::loseAnswer);

    changePassword(visitor, person);

    visitor.sees("#toast", "Password changed");
    server
        .anonymous()
        .post(
            "/auth/recover",
            "{'username': '%s', 'recoveryCode': '%s', 'newPassword': '%s'}"
                .formatted(
                    person.name(), visitor.find("#activity input").inputValue(), newPassword))
        .is(200);
    expectFailedRequests("status of 401");
  }

  @Test
  void aDropAfterTheChangeIsExplainedAndTheAccountIsToldUntilItHasACode() {
    expectFailedRequests("/auth/login", "/auth/recovery-code", "status of 401");
    Person person = server.register();
    Visitor visitor =
        visitor(desktop().setServiceWorkers(ServiceWorkerPolicy.BLOCK))
            .logIn(person)
            .open("/account");
    visitor.page().route("**/auth/login", Route::abort);

    changePassword(visitor, person);

    visitor.sees("form:has([name=newPassword]) .problem", "Your password has changed");
    visitor.page().unroute("**/auth/login");
    visitor.open("/login").submit(person.name(), newPassword).sees("#activity", "no recovery code");
    visitor.open("/rules").find("#activity a").click();
    visitor.page().route("**/auth/recovery-code", RecoveryCodeIT::loseAnswer);
    visitor.find("[name=confirmation]").fill(newPassword);
    visitor.press("Get a new recovery code").sees("#activity", "did not arrive");
    visitor.page().unroute("**/auth/recovery-code");
    visitor.press("Get a new recovery code").press("I have saved it").seesNo(".activity");
  }

  @Test
  void aCodeThatAnotherDeviceReplacedIsNotShown() {
    Person person = server.register();
    Visitor visitor = visitor(desktop()).logIn(person).open("/account");
    visitor.find("[name=confirmation]").fill(person.password());
    visitor.press("Get a new recovery code").sees("#activity", "Keep it somewhere safe");

    person.http().post("/auth/recovery-code", "{'password': '" + person.password() + "'}").is(200);

    visitor.open("/rules").sees("#activity", "was replaced").seesNo("#activity input");
  }

  @Test
  void aGuestWhoSignsUpAtAGameSeesTheWholeCodeOnANarrowPhone() {
    Visitor guest =
        visitor(phone().setLocale("ru").setViewportSize(390, 800)).open("/").start("local");
    guest.awaitTurn().newGesture().find(".who a[href='/signup']").dispatchEvent("click");
    guest.submit("новичок", newPassword);

    String code = wholeCode(guest.find("dialog input"));
    guest.press("Позже").awaitTurn().open("/rules");
    assertEquals(code, wholeCode(guest.find("#activity input")));
  }

  @Test
  void theFirstAdminIsNotAskedForACodeThatTheyCannotGet() {
    server
        .admin()
        .http()
        .get("/auth/me")
        .has("/hasRecoveryCode", false)
        .has("/needsRecoveryCode", false);
  }

  private static String wholeCode(Locator box) {
    assertThat(box).isVisible();
    assertEquals(
        true,
        box.evaluate(
            "it => it.scrollWidth <= it.clientWidth && it.getBoundingClientRect().right <="
                + " innerWidth"));
    return box.inputValue();
  }
}
