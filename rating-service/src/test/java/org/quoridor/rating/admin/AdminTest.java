package org.quoridor.rating.admin;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import org.junit.jupiter.api.Test;
import org.quoridor.contracts.Event;
import org.quoridor.rating.RatingServiceTest;
import org.quoridor.testing.Answer;
import org.quoridor.testing.Http;

@QuarkusTest
class AdminTest extends RatingServiceTest {
  private static final String OVERVIEW = "/admin/players/overview";

  private static String path(Member member, String action) {
    return "/admin/players/" + member.name() + "/" + action;
  }

  private Answer jwks() {
    return new Answer(nobody.request().basePath("").get("/.well-known/jwks.json")).is(200);
  }

  @Test
  void aBanStopsEveryWayInAndIsAudited() {
    Http admin = admin();
    Member cheat = member();
    admin.post(path(cheat, "ban"), "{'reason': 'Движок'}").is(200).has("/status", "banned");

    cheat.http().delete("/auth/account").isProblem(403, "banned");
    login(cheat.name(), PASSWORD).isProblem(403, "banned");
    refresh(cheat.refreshToken()).isProblem(403, "banned");
    assertThat(
            admin
                .get("/admin/players?status=banned&name=" + cheat.name().substring(0, 6))
                .items("/id"))
        .containsExactly(cheat.id().toString());
    admin
        .get("/admin/players/audit")
        .has("/items/0/subject", cheat.id())
        .has("/items/0/detail", "Движок");

    admin.post(path(cheat, "unban")).is(200);
    refresh(cheat.refreshToken()).is(200);
  }

  @Test
  void theAdminRoleComesAndGoesWithoutANewToken() {
    Http admin = admin();
    Member helper = member();
    helper.http().get(OVERVIEW).isProblem(403, "forbidden");
    helper.http().get("/admin/players/audit").isProblem(403, "forbidden");
    admin.post(path(helper, "grant-admin")).is(200);
    Http promoted = Member.of(login(helper.name(), PASSWORD)).http();
    helper.http().get(OVERVIEW).is(200).has("/events/parked", 0);
    admin.post(path(helper, "revoke-admin")).is(200);
    promoted.get(OVERVIEW).isProblem(403, "forbidden");
  }

  @Test
  void aResetPasswordReplacesTheOldOneAndItsTokens() {
    Member member = member();
    String password = admin().post(path(member, "reset-password")).is(200).text("/password");
    login(member.name(), password).is(200);
    login(member.name(), PASSWORD).is(401);
    refresh(member.refreshToken()).is(401);
  }

  @Test
  void aRefusedActionLeavesNoAuditEntry() {
    Http admin = admin();
    Member guest = Member.of(nobody.post("/auth/guest"));
    admin.post(path(guest, "reset-password")).isProblem(409, "wrong_state", "guest");
    assertThat(admin.get("/admin/players/audit").items("/subject")).doesNotContain("" + guest.id());
  }

  @Test
  void rotatingTheKeyEndsTheOldOneAtOnceAndLogsNobodyOut() {
    Http admin = admin();
    Answer guest = Http.anonymous().post("/auth/guest").is(201);
    Http player = Http.as(guest.text("/accessToken"));
    player.get("/auth/me").is(200);
    String oldKey = jwks().text("/keys/0/kid");

    String keyId = admin.post("/admin/players/keys/rotate").is(200).text("/keyId");

    admin.get(OVERVIEW).isProblem(401, "token_revoked");
    player.get("/auth/me").isProblem(401, "token_revoked");
    assertThat(jwks().has("/keys/0/kid", keyId).json().path("keys")).hasSize(1);
    assertThat(jwks().text("/revoked")).contains(oldKey);
    assertThat(jwks().json().findValue("d")).as("the private exponent").isNull();
    assertThat(sql.number("select count(jwk) from signing_keys")).isOne();
    assertThat(
            events.sentTo(
                "game",
                Event.SigningKeyRotated.class,
                it -> it.jwks().equals(jwks().response().asString())))
        .hasSize(1);
    Answer refreshed =
        Http.anonymous()
            .post("/auth/refresh", "{'refreshToken': '" + guest.text("/refreshToken") + "'}");
    Http.as(refreshed.text("/accessToken")).get("/auth/me").is(200);
  }

  @Test
  void aLogoutIsAnnouncedOnce() {
    Answer guest = Http.anonymous().post("/auth/guest").is(201);
    String body = "{'refreshToken': '" + guest.text("/refreshToken") + "'}";

    Http.anonymous().post("/auth/logout", body).is(204);
    Http.anonymous().post("/auth/logout", body).is(204);

    assertThat(
            events.sentTo(
                "matchmaking",
                Event.PlayerLoggedOut.class,
                it -> it.playerId().toString().equals(guest.text("/player/id"))))
        .hasSize(1);
  }

  @Test
  void aSearchGivesTheNewestFirstAmongFewNamesAndAmongMany() {
    sql.run(
        """
        insert into accounts (id, username, name_key, password_hash, status, token_epoch, version, created_at)
        select gen_random_uuid(), 'many' || n, 'many' || n, 'none',
          case when n % 1000 = 0 then 'BANNED' else 'ACTIVE' end, 0, 1, to_timestamp(n)
        from generate_series(1, 2500) n
        """);
    Http admin = admin();

    Answer first = admin.get("/admin/players?name=MANY&limit=2");
    assertThat(first.items("/username")).containsExactly("many2500", "many2499");
    admin
        .get("/admin/players?name=many&cursor=" + first.text("/next"))
        .has("/items/0/username", "many2498");
    assertThat(admin.get("/admin/players?name=many&status=banned").items("/username"))
        .containsExactly("many2000", "many1000");
    assertThat(admin.get("/admin/players?name=many250").items("/username"))
        .containsExactly("many2500", "many250");
    assertThat(admin.get("/admin/players?name=nobody").items("/username")).isEmpty();
  }

  @Test
  void aSearchShowsTheRatingAndRankOfTheProfile() {
    Member ada = member();
    events.deliver(win(member(), ada, 20));
    admin()
        .get("/admin/players?name=" + ada.name())
        .has("/items/0/rating", profile(ada).text("/rating"));
  }
}
