package org.quoridor.rating.account;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.quoridor.rating.RatingServiceTest;
import org.quoridor.testing.Answer;
import org.quoridor.testing.Http;
import org.quoridor.testing.Race;

@QuarkusTest
class RecoveryTest extends RatingServiceTest {
  private static final String NEW_PASSWORD = UUID.randomUUID().toString();

  private Answer recover(Member member, String code, String password) {
    return nobody.post(
        "/auth/recover",
        "{'username': '%s', 'recoveryCode': '%s', 'newPassword': '%s'}"
            .formatted(member.name(), code, password));
  }

  @Test
  void aCodeWorksOnceEndsAllSessionsAndIsNotStored() {
    Answer session = register(newName(), PASSWORD);
    Member ada = Member.of(session);
    String code = session.text("/recoveryCode");
    assertThat(
            sql.exists(
                "select from accounts where strpos(replace(upper(accounts::text), '-', ''), ?) > 0",
                code.replace("-", "")))
        .isFalse();
    recover(ada, code, "short").isProblem(400, "invalid_password");
    recover(member(), code, NEW_PASSWORD).isProblem(401, "invalid_recovery_code");
    List<Answer> answers = Race.of(2, any -> recover(ada, code, NEW_PASSWORD));

    assertThat(answers).extracting(Answer::status).containsExactlyInAnyOrder(200, 401);
    Answer recovered = answers.get(answers.get(0).status() == 200 ? 0 : 1);
    ada.http().get("/auth/me").isProblem(401, "token_revoked");
    refresh(ada.refreshToken()).is(401);
    login(ada.name(), PASSWORD).is(401);
    login(ada.name(), NEW_PASSWORD).is(200).has("/recoveryCode", "null");
    Member.of(recovered).http().get("/auth/me").has("/hasRecoveryCode", true);
    recover(ada, recovered.text("/recoveryCode"), PASSWORD).is(200);
  }

  @Test
  void aCodeIsReadHoweverItIsTyped() {
    Answer session = register(newName(), PASSWORD);
    StringBuilder typed = new StringBuilder(" \u200f");
    session
        .text("/recoveryCode")
        .toLowerCase(Locale.ROOT)
        .replace('-', ' ')
        .replace('a', 'а')
        .replace('k', 'К')
        .chars()
        .forEach(
            letter ->
                typed.append((char) (Character.isDigit(letter) ? letter - '0' + '۰' : letter)));

    recover(Member.of(session), typed.toString(), NEW_PASSWORD).is(200);
  }

  @Test
  void aRenewalOrAnAdminsResetEndsTheOldCodeAndABanHolds() {
    Answer session = register(newName(), PASSWORD);
    Member ada = Member.of(session);
    Http admin = admin();
    ada.http()
        .post("/auth/recovery-code", "{'password': 'not the password'}")
        .isProblem(401, "invalid_credentials");
    String code =
        ada.http()
            .post("/auth/recovery-code", "{'password': '" + PASSWORD + "'}")
            .is(200)
            .text("/recoveryCode");
    recover(ada, session.text("/recoveryCode"), NEW_PASSWORD).is(401);
    admin.post("/admin/players/" + ada.id() + "/ban").is(200);
    recover(ada, code, NEW_PASSWORD).isProblem(403, "banned");
    admin.post("/admin/players/" + ada.id() + "/unban").is(200);
    login(ada.name(), PASSWORD).is(200);
    admin.post("/admin/players/" + ada.id() + "/reset-password").is(200);
    recover(ada, code, NEW_PASSWORD).is(401);
  }

  @Test
  void aKeptCodeCanBeCheckedWithoutBeingUsedUp() {
    Answer session = register(newName(), PASSWORD);
    Member ada = Member.of(session);
    String check = "/auth/recovery-code/check";
    String first = "{'recoveryCode': '" + session.text("/recoveryCode") + "'}";

    ada.http().post(check, first).has("/valid", true);
    ada.http().post(check, first).has("/valid", true);
    member().http().post(check, first).has("/valid", false);
    ada.http().post("/auth/recovery-code", "{'password': '" + PASSWORD + "'}").is(200);
    ada.http().post(check, first).has("/valid", false);
  }

  @Test
  void onlyAnAccountThatCanGetACodeIsSaidToNeedOne() {
    member().http().get("/auth/me").has("/needsRecoveryCode", false);
    Member.of(nobody.post("/auth/guest")).http().get("/auth/me").has("/needsRecoveryCode", false);
  }

  @Test
  void aNewPasswordEndsTheCode() {
    Answer session = register(newName(), PASSWORD);
    Member ada = Member.of(session);
    ada.http()
        .post(
            "/auth/password",
            "{'currentPassword': '%s', 'newPassword': '%s'}".formatted(PASSWORD, NEW_PASSWORD))
        .is(204);

    recover(ada, session.text("/recoveryCode"), PASSWORD).isProblem(401, "invalid_recovery_code");
    Member.of(login(ada.name(), NEW_PASSWORD))
        .http()
        .get("/auth/me")
        .has("/needsRecoveryCode", true);
  }
}
