package org.quoridor.system.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quoridor.testing.Waiting.eventually;

import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.quoridor.system.Person;

/** A teacher's, a founder's and a moderator's jobs, in the site's own pages. */
class OwnSiteIT extends InBrowser {
  private final Person owner = server.admin();

  @AfterEach
  void restoreTheSite() {
    owner
        .http()
        .patch(
            "/admin/site",
            "{'name': 'Quoridor', 'tagline': '', 'contact': '', 'announcement': null,"
                + " 'membersOnly': false, 'groupPosts': true}")
        .is(200);
    owner.http().put("/admin/site/pages/about", "{'language': 'en', 'markdown': ''}").is(200);
    Stream.of("/queue", "/games")
        .forEach(route -> eventually().until(() -> server.anonymous().get(route).status() == 200));
    eventually()
        .until(
            () -> server.anonymous().getRaw("/").response().asString().contains("<title>Quoridor"));
  }

  @Test
  void aTeacherClosesTheServerPrintsCardsAndEntersTheClass() {
    expectFailedRequests("/batch");
    String names = "1. Иван Петров\r\n2. Sara Karimi\r\n3. مریم احمدی\r\n";
    Visitor teacher = visitor(desktop()).logIn(owner).open("/admin");
    teacher.find(".door input").first().check();
    teacher
        .sees(".door", "For how many people")
        .find("[name=usernames]")
        .fill(names + "4. sara  karimi");
    teacher
        .press("Make the accounts")
        .sees(".faults", "Line 4")
        .find("[name=usernames]")
        .fill(names);
    teacher.press("Make the accounts").sees(".login-cards", "Иван_Петров").open("/admin");
    Audit.passes(teacher);
    String password = teacher.find(".password").first().textContent();
    String cup =
        "/tournament/"
            + owner
                .http()
                .post("/tournaments", "{'name': 'Class', 'system': 'roundRobin'}")
                .is(201)
                .text("/id");
    teacher.open(cup).press("Add players").find("dialog [name=usernames]").fill(names);
    teacher.press("Add players").sees("table", "Sara_Karimi");

    eventually().until(() -> server.anonymous().get("/games").status() == 401);
    Visitor pupil =
        visitor(phone())
            .open(cup)
            .sees("main", "for its members")
            .submit("иван_петров", password)
            .sees("main", "You are in");
    teacher.press("Start now");
    eventually()
        .until(
            () ->
                !owner
                    .http()
                    .get(cup.replace("tournament", "tournaments") + "/pairings?playing=true")
                    .items("/gameId")
                    .isEmpty());
    teacher.open(cup + "/boards").find(".tile a[href^='/game']").click();
    assertThat(teacher.page().waitForDownload(() -> teacher.find("a[download]").click()).path())
        .content()
        .contains("[Player1");
    teacher.open(cup).press("Call off").press("Call off");
    pupil.open("/leaderboard").sees(".who", "Иван_Петров");
  }

  @Test
  void theSitesNamePagesAndAnnouncementStayText() {
    owner
        .http()
        .patch(
            "/admin/site",
            "{'name': '<b>Club</b>', 'contact': 'a@example.org', 'announcement': {'text':"
                + " '<i>Cup</i> on Friday'}}")
        .is(200);
    owner
        .http()
        .put(
            "/admin/site/pages/about",
            "{'language': 'en', 'markdown': 'We **play** <script>alert(1)</script>'}")
        .is(200);
    eventually()
        .until(
            () ->
                server
                    .anonymous()
                    .getRaw("/manifest.webmanifest")
                    .text("/name")
                    .equals("<b>Club</b>"));

    Visitor visitor =
        visitor(phone())
            .open("/about")
            .sees(".brand", "<b>Club</b>")
            .sees("#announcement", "<i>Cup</i>")
            .sees(".prose strong", "play")
            .sees(".prose", "<script>");
    Audit.passes(visitor);
    assertThat(visitor.page().title()).isEqualTo("About · <b>Club</b>");
    visitor
        .press("Hide")
        .open("/recover")
        .seesNo("#announcement:visible")
        .sees("main a[href='mailto:a@example.org']", "Contact");
  }

  @Test
  void aModeratorGoesFromAReportToABanAndARenameOnAPhone() {
    Person moderator = server.register();
    Person rude = server.register();
    Visitor phone = visitor(phone()).logIn(moderator);
    owner.http().post("/admin/players/" + moderator.id() + "/grant-moderator").is(200);
    server
        .register()
        .http()
        .post(
            "/reports",
            "{'username': '%s', 'reason': 'name', 'text': 'Rude'}".formatted(rude.name()))
        .is(201);

    phone.open("/").find("#footer a[href='/reports']").click();
    phone
        .find(
            "main a:text-is('" + rude.name() + "'), main a:has(bdi:text-is('" + rude.name() + "'))")
        .click();
    Audit.passes(phone.sees(".moderation", "Rude").seesNo("button:text-is('New password')"));
    phone.press("Ban").find("dialog input[type=checkbox]").first().check();
    phone.press("Ban").sees("h1", "player-").sees(".moderation", "Lift the ban");
  }
}
