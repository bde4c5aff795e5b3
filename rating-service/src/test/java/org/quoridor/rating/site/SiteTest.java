package org.quoridor.rating.site;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Png;
import org.quoridor.rating.RatingServiceTest;
import org.quoridor.testing.Answer;
import org.quoridor.testing.Http;

@QuarkusTest
class SiteTest extends RatingServiceTest {
  private Http admin;

  @BeforeEach
  void logIn() {
    admin = admin();
  }

  @AfterEach
  void restore() {
    change(
            "{'name': 'Quoridor', 'membersOnly': false, 'signUp': 'open', 'guests': true,"
                + " 'groupPosts': true, 'forbiddenWords': []}")
        .is(200);
    admin.delete("/admin/site/logo").is(200);
  }

  private Answer change(String body) {
    return admin.patch("/admin/site", body);
  }

  private Answer registerWith(String invitation) {
    return nobody.post(
        "/auth/register",
        "{'username': '%s', 'password': '%s', 'invitation': '%s'}"
            .formatted(newName(), PASSWORD, invitation));
  }

  private Answer upload(byte[] file) {
    return new Answer(admin.request().contentType("image/png").body(file).put("/admin/site/logo"));
  }

  private static byte[] noise(int width, int height) {
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    image.setRGB(
        0, 0, width, height, new Random(1).ints((long) width * height).toArray(), 0, width);
    return Png.encode(image);
  }

  @Test
  void aChangeIsCleanedShownAuditedAndSentToTheOtherServices() {
    change(
            "{'name': ' Клуб\u00a0 7 ', 'contact': '@club7', 'links': [{'title': 'Mail', 'url':"
                + " 'a@example.org'}, {'title': 'Blog', 'url': 'example.org/b'}], 'announcement':"
                + " {'text': 'Cup'}}")
        .is(200);

    nobody
        .get("/site")
        .has("/name", "Клуб 7")
        .has("/contact", "https://t.me/club7")
        .has("/links/0/url", "mailto:a@example.org")
        .has("/links/1/url", "https://example.org/b")
        .has("/announcement/text", "Cup")
        .has("/forbiddenWords", "");
    assertThat(
            admin
                .get("/admin/players/audit")
                .has("/items/0/action", "change_site")
                .text("/items/0/detail"))
        .contains("Клуб 7");
    assertThat(
            events.sentTo(
                "game", Event.SiteChanged.class, event -> event.site().name().equals("Клуб 7")))
        .hasSize(1);
    change("{'tagline': 'Fridays'}").has("/announcement/text", "Cup");
    change("{'announcement': null}").has("/announcement", "null");
    change(
            "{'announcement': {'text': 'Soon', 'endsAt': '%s'}}"
                .formatted(clock.now().plusSeconds(60)))
        .is(200);
    clock.advance(Duration.ofSeconds(60));
    nobody.get("/site").has("/announcement", "null");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'name': ' \u200c'}",
        "{'contact': 'javascript:alert(1)'}",
        "{'links': [{'title': 'x', 'url': 'data:text/html,x'}]}",
        "{'version': '2'}",
        "{'membersOnly': true, 'guests': true}",
        "{'announcement': {'text': 'x', 'endsAt': '2001-01-01'}}",
        "{'forbiddenWords': 'a, bc'}"
      })
  void aBadChangeIsRefusedWhole(String body) {
    JsonNode before = admin.get("/admin/site").json();
    change(body).isProblem(400, "bad_request");
    assertThat(admin.get("/admin/site").json()).isEqualTo(before);
  }

  @Test
  void aPageLetsNoMarkupThroughAndFallsBackToAnotherLanguage() {
    admin
        .put(
            "/admin/site/pages/terms",
            "{'language': 'ru', 'markdown': '# Да\\r"
                + "\\n"
                + "<script>x</script>\\r"
                + "\\n"
                + "\\r"
                + "\\n"
                + "[a](javascript:x) [b](https://example.org) <img src=x onerror=x>'}")
        .is(200);

    assertThat(nobody.get("/site/pages/terms?language=fa").has("/language", "ru").text("/html"))
        .contains("<h1>Да</h1>", "&lt;script&gt;", "href=\"https://example.org\"")
        .doesNotContain("<script", "<img", "javascript:");
    nobody.get("/site").has("/pages", "['terms']");
    admin
        .put(
            "/admin/site/pages/terms",
            "{'language': 'en', 'markdown': '%s'}".formatted("> ".repeat(5000)))
        .isProblem(400, "bad_request", "nests");
    admin.put("/admin/site/pages/terms", "{'language': 'ru', 'markdown': ' '}").is(200);
    nobody.get("/site/pages/terms").is(404);
  }

  @Test
  void aLogoIsRedrawnAndAnythingElseIsRefused() throws IOException {
    String path = upload(noise(400, 200)).is(200).text("/logo");

    Answer logo = nobody.getRaw(path).is(200);
    BufferedImage picture = ImageIO.read(logo.response().asInputStream());
    assertThat(
            List.of(
                picture.getWidth(),
                picture.getHeight(),
                picture.getRGB(96, 0) >>> 24,
                picture.getRGB(96, 96) >>> 24))
        .containsExactly(192, 192, 0, 255);
    assertThat(logo.response().header("Cache-Control")).contains("immutable");
    upload("<svg onload='x'/>".getBytes(StandardCharsets.UTF_8))
        .isProblem(400, "bad_request", "PNG");
    upload(Arrays.copyOf(noise(50, 50), 200)).isProblem(400, "bad_request", "PNG");
    upload(noise(2049, 1)).isProblem(413, "too_large", "2049");
    upload(noise(700, 700)).isProblem(413, "too_large", "1 MiB");
    nobody.get("/site").has("/logo", path);
  }

  @Test
  void nativeAppsAreListedInTheirMakersForms() {
    change(
            "{'apps': {'android': [{'packageName': 'org.example.app', 'fingerprints': ['%s']}], 'apple': ['ABCDE12345.org.example.app']}}"
                .formatted("ab".repeat(32)))
        .is(200);

    nobody
        .getRaw("/.well-known/assetlinks.json")
        .has("/0/target/sha256_cert_fingerprints/0", "AB" + ":AB".repeat(31));
    nobody
        .getRaw("/.well-known/apple-app-site-association")
        .has("/applinks/details/0/appIDs/0", "ABCDE12345.org.example.app");
  }

  @Test
  void anInvitationAdmitsOnlySoManyForSoLongHoweverItIsTyped() {
    change("{'signUp': 'invitation'}").is(200);
    Answer made = admin.post("/admin/players/invitations", "{'uses': 2}").is(201);
    String code = made.text("/code");
    Answer revoked = admin.post("/admin/players/invitations").is(201);
    String brief = admin.post("/admin/players/invitations", "{'days': 1}").text("/code");

    register(newName(), PASSWORD).isProblem(403, "sign_up_closed");
    nobody
        .post(
            "/auth/register",
            "{'username': 'x', 'password': '%s', 'invitation': '%s'}".formatted(PASSWORD, code))
        .is(400);
    registerWith(" " + code.toLowerCase(Locale.ROOT).replace('-', ' ')).is(201);
    registerWith(made.text("/url") + "?from=chat").is(201);
    registerWith(code).isProblem(403, "sign_up_closed", "used up");
    admin.delete("/admin/players/invitations/" + revoked.text("/id")).is(204);
    registerWith(revoked.text("/code")).is(403);
    change("{'signUp': 'open'}").is(200);
    clock.advance(Duration.ofDays(1));
    admin = admin();
    change("{'signUp': 'invitation'}").is(200);
    registerWith(brief).is(403);
  }

  @Test
  void membersOnlyImpliesTheOtherSwitchesWhileItIsOn() {
    Http guest = Member.of(nobody.post("/auth/guest")).http();
    change("{'membersOnly': true}")
        .has("/signUp", "invitation")
        .has("/guests", false)
        .has("/groupPosts", false);

    nobody.post("/auth/guest").isProblem(403, "guests_off");
    guest.get("/leaderboard").isProblem(403, "guests_off");
    nobody.get("/leaderboard").isProblem(401, "unauthenticated", "members");
    change("{'groupPosts': true}").has("/groupPosts", true);
    change("{'membersOnly': false}").has("/signUp", "open");
    guest.get("/auth/me").is(200);
    change("{'guests': false}").is(200);
    guest.get("/auth/me").isProblem(403, "guests_off");
    nobody.get("/leaderboard").is(200);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "toadish",
        "xTOADISHx",
        "t0ad1sh",
        "to_ad-ish9",
        "Жабища",
        "ЖАБИЩА_7",
        "cop",
        "сор"
      })
  void aNewNameMayNotHoldAForbiddenWordOrItsLookAlike(String name) {
    change("{'forbiddenWords': 'Toadish,\\r\\nжабища; cop'}").is(200);

    register(name, PASSWORD).isProblem(400, "invalid_username").has("/rule", "forbidden");
    register("toad" + name.hashCode() % 1000 + "s", PASSWORD).is(201);
  }

  @Test
  void accountsAreMadeFromAListAllOrNone() {
    String name = newName();
    Answer refused =
        admin.post(
            "/admin/players/batch",
            "{'usernames': '1. %s a\\n\\n2. b!d\\n3. %s_A\\n4. %s'}"
                .formatted(name, name, member().name()));

    refused
        .isProblem(400, "invalid_username", "Line 3", "Line 4", "repeats line 1", "Line 5", "taken")
        .has("/line", 3)
        .has("/lines/1/rule", "repeated");
    nobody.get("/players/" + name + "_a").is(404);
    Answer made =
        admin
            .post("/admin/players/batch", "{'usernames': ['%s a', '%s b']}".formatted(name, name))
            .is(201);
    Member.of(login(name + "_b", made.text("/items/1/password")).is(200))
        .http()
        .get("/auth/me")
        .has("/guest", false)
        .has("/needsRecoveryCode", false);
    assertThat(
            admin
                .get("/admin/players/audit")
                .has("/items/0/action", "create_accounts")
                .response()
                .asString())
        .doesNotContain(made.text("/items/0/password"));
  }
}
