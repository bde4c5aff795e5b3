package org.quoridor.rating.account;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.quoridor.rating.RatingServiceTest;
import org.quoridor.testing.Answer;
import org.quoridor.testing.Http;

@QuarkusTest
class ApiTokensTest extends RatingServiceTest {
  private static Answer create(Member member) {
    return member.http().post("/auth/api-tokens", "{'name': ' ноутбук '}");
  }

  private Answer trade(Answer token) {
    return nobody.post("/auth/token", "{'apiToken': ' %s '}".formatted(token.text("/apiToken")));
  }

  @Test
  void aTokenIsShownOnceStoredHashedAndListedWithItsLastUse() {
    Member member = member();
    Answer token = create(member).is(201).has("/name", "ноутбук").has("/lastUsedAt", "null");
    Http.as(trade(token).is(200).text("/accessToken"))
        .get("/auth/me")
        .has("/username", member.name());

    member
        .http()
        .get("/auth/api-tokens")
        .has("/items/0/id", token.text("/id"))
        .has("/items/0/apiToken", "null")
        .has("/items/0/lastUsedAt", clock.now());
    assertThat(
            sql.exists(
                "select from api_tokens where strpos(api_tokens::text, ?) > 0",
                token.text("/apiToken").substring(4)))
        .isFalse();
  }

  @Test
  void aTokenCannotChangeTheAccountOrActAsAnAdmin() {
    Member member = member();
    sql.run(
        "update accounts set roles = '{ADMIN}', version = version + 1 where id = ?", member.id());
    Answer token = create(member);
    Http program = Http.as(trade(token).text("/accessToken"));
    String password = "{'password': '" + PASSWORD + "'}";

    assertThat(
            List.of(
                program.post(
                    "/auth/password",
                    "{'currentPassword': '%s', 'newPassword': 'another one'}".formatted(PASSWORD)),
                program.delete("/auth/account", password),
                program.post("/auth/recovery-code", password),
                program.post("/auth/api-tokens", "{'name': 'more'}"),
                program.get("/auth/api-tokens"),
                program.delete("/auth/api-tokens/" + token.text("/id"))))
        .allSatisfy(answer -> answer.isProblem(403, "forbidden", "API token"));
    program.get("/admin/players").isProblem(403, "forbidden");
    Member.of(login(member.name(), PASSWORD)).http().get("/admin/players").is(200);
  }

  @Test
  void revokingEndsItsAccessTokensAtOnceAndSparesLoginsAndOtherTokens() {
    Member member = member();
    Answer token = create(member);
    Answer other = create(member);
    Http program = Http.as(trade(token).text("/accessToken"));
    member().http().delete("/auth/api-tokens/" + token.text("/id")).is(204);
    trade(token).is(200);

    member.http().delete("/auth/api-tokens/" + token.text("/id")).is(204);

    trade(token).isProblem(401, "invalid_api_token");
    program.get("/auth/me").isProblem(401, "token_revoked");
    trade(other).is(200);
    refresh(member.refreshToken()).is(200);
  }

  @Test
  void aBanSuspendsTokensAndANewPasswordOrErasureDeletesThem() {
    Member member = member();
    Answer token = create(member);
    Http admin = admin();
    admin.post("/admin/players/" + member.id() + "/ban").is(200);
    trade(token).isProblem(403, "banned");
    admin.post("/admin/players/" + member.id() + "/unban").is(200);
    trade(token).is(200);
    Member.of(login(member.name(), PASSWORD))
        .http()
        .post(
            "/auth/password",
            "{'currentPassword': '%s', 'newPassword': 'another one'}".formatted(PASSWORD))
        .is(204);
    trade(token).isProblem(401, "invalid_api_token");

    Member leaving = member();
    create(leaving).is(201);
    leaving.http().delete("/auth/account", "{'password': '" + PASSWORD + "'}").is(204);
    assertThat(sql.exists("select from api_tokens where account_id = ?", leaving.id())).isFalse();
  }

  @Test
  void tokensNeedAnAccountAndANameAndAreLimited() {
    create(Member.of(nobody.post("/auth/guest"))).isProblem(409, "wrong_state");
    Member member = member();
    member.http().post("/auth/api-tokens", "{'name': ' '}").isProblem(400, "bad_request", "name");
    IntStream.range(0, ApiTokenService.MAX_PER_ACCOUNT).forEach(unused -> create(member).is(201));
    create(member).isProblem(409, "list_full");
  }
}
