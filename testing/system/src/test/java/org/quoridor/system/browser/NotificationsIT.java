package org.quoridor.system.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quoridor.testing.Waiting.eventually;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.quoridor.system.Match;
import org.quoridor.system.Person;
import org.quoridor.system.Shared;
import org.quoridor.testing.PushBrowser;

/**
 * A headless browser has no push service, so the page gets a subscription whose pushes the test
 * receives.
 */
class NotificationsIT extends InBrowser {
  private static final String DAILY = "'clock': {'daysPerMove': 3}";

  private final Person ada = server.register();
  private final Person omid = server.register();

  private Visitor withPushService(PushBrowser browser) {
    Visitor visitor = visitor(phone());
    visitor
        .page()
        .context()
        .addInitScript(
            """
            Object.defineProperty(Notification, 'permission', {get: () => localStorage.permission ?? 'default'});
            Notification.requestPermission = async () => (localStorage.permission = 'granted');
            PushManager.prototype.subscribe = async () => ({toJSON: () => (%s)});
            """
                .formatted(browser.subscription()));
    return visitor;
  }

  private static JsonNode awaitPush(PushBrowser browser, String type) {
    return eventually()
        .until(
            () ->
                browser.pushes().stream()
                    .filter(push -> push.get("type").asText().equals(type))
                    .findFirst(),
            Optional::isPresent)
        .orElseThrow();
  }

  @Test
  void aPlayerWithEveryTabClosedIsChallengedToldPlaysAndTheOpponentIsToldInTurn() {
    PushBrowser adasPhone = new PushBrowser(Shared.PUSH_SERVICE);
    PushBrowser omidsPhone = new PushBrowser(Shared.PUSH_SERVICE);
    omid.http().put("/notifications/push", omidsPhone.subscription()).is(204);
    Visitor phone =
        withPushService(adasPhone)
            .logIn(ada)
            .seesNo(".activity.push")
            .options("queue")
            .choose("mode", "Race")
            .choose("clock", "3")
            .begin()
            .sees(".activity.push", "Hear when it is your move?")
            .press("Turn on")
            .seesNo(".activity.push")
            .press("Cancel")
            .seesNo(".daily-search");
    phone.page().close();

    omid.http()
        .post("/challenges", "{'username': '%s', 'seat': 1, %s}".formatted(ada.name(), DAILY))
        .is(201);
    String url = awaitPush(adasPhone, "challenge").get("url").asText();
    phone
        .newTab()
        .open(url)
        .press("Accept")
        .awaitTurn()
        .tap("e2")
        .press("Step to \u2068e2\u2069")
        .seesNo(".bell:visible");

    assertThat(awaitPush(omidsPhone, "yourTurn").get("title").asText()).contains(ada.name());
    assertThat(adasPhone.pushes()).hasSize(1);
  }

  @Test
  void theCountIsInTheHeaderAndTheTitleAndReadingClearsItOnEveryDevice() {
    Match match = server.table(DAILY + ", 'seat': 0, ", List.of(omid, ada));
    Visitor laptop = seated(match, 1, desktop());
    laptop
        .page()
        .evaluate(
            "() => { Object.defineProperty(document, 'hidden', {value: true});"
                + " document.dispatchEvent(new Event('visibilitychange')); }");
    eventually().untilAsserted(() -> match.get().has("/seats/1/connected", false));
    match.play("e2");
    omid.http().post("/challenges", "{'username': '%s', %s}".formatted(ada.name(), DAILY)).is(201);
    laptop.sees(".bell", "2");
    assertThat(laptop.page().title()).startsWith("(2) ");

    Visitor phone = visitor(phone()).logIn(ada).sees(".bell", "2");
    phone.find(".bell").click();
    phone
        .sees(".inbox", "Your move against " + omid.name())
        .sees(".inbox", "A challenge from " + omid.name());
    Audit.passes(phone);
    laptop.seesNo(".bell:visible");

    phone.find("label:has-text('looking for a game')").click();
    phone.find("#header select").selectOption("ru");
    phone.sees(".inbox", "Ваш ход");
    eventually()
        .untilAsserted(
            () ->
                ada.http()
                    .get("/auth/me")
                    .has("/preferences/language", "ru")
                    .has("/preferences/notify/seeker", true));
    ada.http().put("/auth/preferences", "{'notify': {'seeker': false}}").is(200);
  }

  @Test
  void theLinkOfACallJoinsItsPool() {
    String ticket =
        omid.http()
            .post(
                "/queue/tickets",
                "{'mode': 'center', 'size': 7, 'rated': false, 'clock': {'initialSeconds': 600,"
                    + " 'incrementSeconds': 5}}")
            .is(201)
            .text("/id");
    Visitor phone = visitor(phone()).open("/seek/casual-center-7-2-600-5");
    String game =
        eventually()
            .until(
                () ->
                    omid.http().get("/queue/tickets/" + ticket + "?waitSeconds=1").text("/gameId"),
                id -> !id.equals("null"));
    phone.sees(".far", omid.name());
    assertThat(phone.path()).isEqualTo("/game/" + game);
  }
}
