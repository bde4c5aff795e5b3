package org.quoridor.system.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.quoridor.testing.Waiting.eventually;

import com.microsoft.playwright.Locator;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.quoridor.system.Match;
import org.quoridor.system.Person;

/** The admin's jobs, from the OpenAPI UI alone. */
class DashboardIT extends InBrowser {
  private static Locator step(Visitor admin, String operation) {
    return admin.find("[id$='dashboard-" + operation + "']");
  }

  private static void authorize(Visitor admin, String name, String password) {
    admin.find(".modal-ux input[name=username]").fill(name);
    admin.find(".modal-ux input[name=password]").fill(password);
    admin.find(".modal-ux button.authorize").first().click();
  }

  private static void next(Locator step, String label) {
    step.locator(".next-steps button:text-is('" + label + "')").click();
  }

  /** Only the operations near the window are rendered. */
  private static void scrollUpTo(Visitor admin, Locator target) {
    admin
        .page()
        .waitForCondition(
            () -> {
              admin.page().mouse().wheel(0, -300);
              return target.count() > 0;
            });
  }

  private static Locator answer(Locator step) {
    return step.locator(".live-responses-table .microlight").first();
  }

  @Test
  void aReportInAGameLeadsToTheEvidenceABanAndARefund() {
    Match match = server.ratedGame();
    Person cheat = match.seats().get(0);
    Person victim = match.seats().get(1);
    match.play("e2 d9 e3 d8 e4 d7 e5 d6 e6 d5 e7 d4 e8 d3 e9".split(" "));
    server.awaitRated(victim, 1).has("/rating/value", 1338);
    Visitor player = seated(match, 1, phone());
    player.find(".about button:has-text('Report')").click();
    player.find("dialog [name=text]").fill("Too good");
    Audit.passes(player);
    player.press("Send report").sees("body", "An admin will look at it").seesNo("dialog");

    expectFailedRequests("/auth/login");
    Visitor admin = visitor(desktop());
    Person operator = server.admin();
    admin.page().navigate("/q/swagger-ui");
    assertThat(admin.find(".opblock").first()).containsText("/api/v1/admin/overview");
    admin.find(".auth-wrapper .authorize").click();
    authorize(admin, "admin", "not the password");
    admin.sees(".modal-ux", "wrong");
    authorize(admin, "admin", operator.password());
    admin.sees(".modal-ux", "Logout");
    assertThat((String) admin.page().evaluate("JSON.stringify([sessionStorage, localStorage])"))
        .contains("refreshToken")
        .doesNotContain(operator.password());
    admin
        .page()
        .evaluate(
            "sessionStorage['swagger-ui-session'] ="
                + " JSON.stringify({...JSON.parse(sessionStorage['swagger-ui-session']),"
                + " accessToken: 'expired', renewAt: 0})");
    admin.page().reload();

    step(admin, "admin_overview").locator(".opblock-summary-control").click();
    step(admin, "admin_overview").locator(".execute").click();
    next(step(admin, "admin_overview"), "Reports");
    next(step(admin, "players_listReports"), "Evidence: " + cheat.name());
    assertThat(answer(step(admin, "players_getEvidence"))).containsText("Too good");
    next(step(admin, "players_getEvidence"), "Preview the refunds: " + cheat.name());
    assertThat(answer(step(admin, "players_previewRefund"))).containsText(victim.name());
    next(step(admin, "players_previewRefund"), "Ban and refund: " + cheat.name());
    assertThat(step(admin, "players_ban").locator("input[placeholder=player]"))
        .hasValue(cheat.name());
    step(admin, "players_ban").locator(".execute").click();
    next(step(admin, "players_ban"), "Audit log: " + cheat.name());
    assertThat(answer(step(admin, "admin_auditLog"))).containsText("void_wins");
    operator
        .http()
        .get("/admin/players/audit")
        .has("/items/1/action", "ban")
        .has("/items/1/detail", "");

    server.awaitRated(victim, 0).has("/rating/value", 1500);
    player.sees(".status", "oided").open("/").sees("#activity", "1500");
    eventually()
        .until(
            () ->
                operator
                    .http()
                    .get("/admin/players/" + cheat.name() + "/fair-play")
                    .text("/gamesAnalysed")
                    .equals("1"));

    assertTheBanIsUndone(admin, cheat, victim, player);
  }

  private void assertTheBanIsUndone(Visitor admin, Person cheat, Person victim, Visitor player) {
    scrollUpTo(admin, step(admin, "players_ban").locator(".next-steps"));
    next(step(admin, "players_ban"), "Unban and restore: " + cheat.name());
    assertThat(step(admin, "players_unban").locator("textarea"))
        .hasValue(Pattern.compile("\"restore\": true"));
    step(admin, "players_unban").locator(".execute").click();
    server.awaitRated(victim, 1).has("/rating/value", 1338);
    player.sees("#activity", "counts again");
  }

  @Test
  void aProfileReportsItsPlayer() {
    Person reported = server.register();
    Visitor visitor =
        visitor(desktop())
            .logIn(server.register())
            .open("/player/" + reported.name())
            .press("Report");
    visitor.find("dialog select").selectOption("name");
    visitor.press("Send report").seesNo("dialog");

    server
        .admin()
        .http()
        .get("/admin/players/" + reported.name() + "/fair-play")
        .has("/reports/0/reason", "name");
  }
}
