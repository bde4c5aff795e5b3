package org.quoridor.rating.account;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.quarkus.arc.Arc;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Event.PlayerChanged;
import org.quoridor.contracts.Player;
import org.quoridor.platform.api.Limit;
import org.quoridor.platform.db.Retention;
import org.quoridor.rating.RatingLimit;
import org.quoridor.rating.RatingServiceTest;
import org.quoridor.testing.Answer;
import org.quoridor.testing.Http;
import org.quoridor.testing.Race;

@QuarkusTest
class AccountsTest extends RatingServiceTest {
  @Inject GuestSweeper sweeper;

  private static String change(String current, String replacement) {
    return "{'currentPassword': '" + current + "', 'newPassword': '" + replacement + "'}";
  }

  private List<Player> announced(Member member) {
    return events
        .sentTo("game", PlayerChanged.class, event -> event.player().id().equals(member.id()))
        .stream()
        .map(PlayerChanged::player)
        .toList();
  }

  @Test
  void aPlayerRegistersAndLogsInHoweverTheyTypeTheirName() {
    Member ali =
        Member.of(register("علی\u200cرضا", PASSWORD).is(201).has("/expiresInSeconds", 1800));
    login(" عليرضا\u200f", PASSWORD).is(200).has("/player/id", ali.id());
    nobody.get("/players/عليرضا").has("/username", "علی\u200cرضا").has("/rating/rank", "null");
    register("عليرضا", PASSWORD).isProblem(409, "username_taken");
    login(ali.name(), "not the password").isProblem(401, "invalid_credentials");
    login(newName(), PASSWORD).isProblem(401, "invalid_credentials");
    assertThat(announced(ali)).extracting(Player::username).containsExactly(ali.name());
  }

  @Test
  void ofManyWhoRaceForANameOneGetsIt() {
    String name = newName();
    assertThat(Race.of(6, runner -> register(name, PASSWORD).status()))
        .containsExactlyInAnyOrder(201, 409, 409, 409, 409, 409);
  }

  @Test
  void everyCharacterOfALongPasswordCountsAndOnlyAHashIsStored() {
    String name = newName();
    String start = "пароль🙂".repeat(18);
    register(name, start + "а").is(201);
    login(name, start + "б").isProblem(401, "invalid_credentials");
    login(name, start + "а").is(200);
    assertThat(
            sql
                .list("select password_hash from accounts where username = ?", String.class, name)
                .stream()
                .findFirst())
        .hasValueSatisfying(hash -> assertThat(hash).startsWith("$2a$"));
    register(newName(), "short").isProblem(400, "invalid_password", "has 5");
    register(newName(), "я".repeat(129)).isProblem(400, "invalid_password", "has 129");
  }

  @Test
  void aRefreshMayBeRepeatedForAMinuteAndAfterThatRevokesItsFamily() {
    Member member = member();
    String otherLogin = Member.of(login(member.name(), PASSWORD)).refreshToken();
    String second = refresh(member.refreshToken()).is(200).text("/refreshToken");
    clock.advance(Duration.ofSeconds(60));
    refresh(member.refreshToken()).is(200);
    String third = refresh(second).is(200).text("/refreshToken");

    clock.advance(Duration.ofSeconds(1));
    refresh(member.refreshToken()).isProblem(401, "invalid_refresh_token");
    refresh(third).isProblem(401, "invalid_refresh_token");
    refresh(otherLogin).is(200);
  }

  @Test
  void tokensExpire() {
    Member member = member();
    clock.advance(Duration.ofMinutes(30));
    member
        .http()
        .post("/auth/password", change(PASSWORD, PASSWORD))
        .isProblem(401, "token_expired");
    clock.advance(Duration.ofDays(90));
    refresh(member.refreshToken()).isProblem(401, "invalid_refresh_token");
  }

  @Test
  void loggingOutRevokesTheWholeLoginAndMayBeRepeated() {
    Member member = member();
    String next = refresh(member.refreshToken()).text("/refreshToken");
    nobody.post("/auth/logout", "{'refreshToken': '" + next + "'}").is(204);
    nobody.post("/auth/logout", "{'refreshToken': '" + next + "'}").is(204);
    refresh(next).isProblem(401, "invalid_refresh_token");
    refresh(member.refreshToken()).isProblem(401, "invalid_refresh_token");
  }

  @Test
  void aNewPasswordRevokesEveryToken() {
    Member member = member();
    Http http = member.http();
    http.post("/auth/password", change("not the password", "a new password")).is(401);
    http.post("/auth/password", change(PASSWORD, "a new password")).is(204);
    http.post("/auth/password", change(PASSWORD, PASSWORD)).isProblem(401, "token_revoked");
    refresh(member.refreshToken()).is(401);
    login(member.name(), PASSWORD).is(401);
    Http again = Member.of(login(member.name(), "a new password")).http();
    again.post("/auth/password", change("a new password", PASSWORD)).is(204);
  }

  @Test
  void aGuestWhoRegistersKeepsTheirId() {
    Member guest = Member.of(nobody.post("/auth/guest").is(201).has("/player/guest", true));
    login(guest.name(), "").isProblem(401, "invalid_credentials");
    guest.http().post("/auth/register", credentials(member().name(), PASSWORD)).is(409);
    profile(guest).has("/guest", true);

    Answer registered = guest.http().post("/auth/register", credentials(newName(), PASSWORD));
    registered.is(201).has("/player/id", guest.id()).has("/player/guest", false);
    nobody.get("/players/" + guest.name()).is(404);
    assertThat(announced(guest)).extracting(Player::guest).containsExactly(true, false);
  }

  @Test
  void anErasedAccountLeavesNoNameAndFreesIt() {
    Member member = member();
    events.deliver(win(member, member(), 20));
    member.http().delete("/auth/account").isProblem(400, "bad_request", "password");
    member.http().delete("/auth/account", "{'password': 'wrong'}").is(401);
    member.http().delete("/auth/account", "{'password': '" + PASSWORD + "'}").is(204);

    nobody.get("/players/" + member.name()).isProblem(404, "not_found");
    refresh(member.refreshToken()).is(401);
    assertThat(
            sql.exists(
                "select from ratings where player_id = ? and rank_bucket is null", member.id()))
        .isTrue();
    assertThat(announced(member)).extracting(Player::username).endsWith(Player.ERASED_NAME);
    register(member.name(), PASSWORD).is(201);
    Member.of(nobody.post("/auth/guest", "{}")).http().delete("/auth/account").is(204);
  }

  @Test
  void replicasCountGuessesTogether() {
    // It keeps nothing in memory, so its threads stand for replicas.
    SharedLimitRepository limits = Arc.container().instance(SharedLimitRepository.class).get();
    Limit limit = RatingLimit.WRONG_PASSWORDS_BY_ACCOUNT_AND_ADDRESS;
    String name = newName();

    List<Boolean> allowed =
        Race.of(14, guess -> catchThrowable(() -> limits.consume(limit, name)) == null);

    assertThat(allowed).filteredOn(it -> it).hasSize(10);
  }

  @Test
  void guessingAPasswordIsStoppedWithoutLockingOutItsOwner() {
    Member member = member();
    for (int guess = 0;
        guess < RatingLimit.WRONG_PASSWORDS_BY_ACCOUNT_AND_ADDRESS.rate().count();
        guess++) {
      login(member.name(), "guess " + guess).is(401);
    }
    login(member.name(), PASSWORD).isProblem(429, "rate_limited", "wrong passwords");
    Http.anonymous().post("/auth/login", credentials(member.name(), PASSWORD)).is(200);
    clock.advance(Duration.ofMinutes(1));
    login(member.name(), PASSWORD).is(200);
  }

  @Test
  void oneAddressMayRegisterSeveralClassesAndNoMore() {
    for (int pupil = 0; pupil < RatingLimit.REGISTRATIONS_BY_ADDRESS.rate().count(); pupil++) {
      register("x", PASSWORD).is(400);
    }
    register(newName(), PASSWORD).isProblem(429, "rate_limited", "registrations");
    Http.anonymous().post("/auth/register", credentials(newName(), PASSWORD)).is(201);
  }

  @Test
  void whatAnotherReplicaHasStoredCountsAtOnce() {
    Member guest = Member.of(nobody.post("/auth/guest"));
    Member revoked = member();
    guest.http().post("/auth/password", change("a", "b")).isProblem(409, "wrong_state");
    revoked.http().delete("/auth/account").is(400);
    // Without a new changed_at, this replica's cache never hears of either change.
    sql.run(
        "update accounts set kind = 'PERSON', password_hash = (select password_hash from accounts"
            + " where id = ?) where id = ?",
        revoked.id(),
        guest.id());
    sql.run(
        "update known_players set token_epoch = token_epoch + 1, version = version + 1, changed_at"
            + " = 'epoch' where id = ?",
        revoked.id());

    guest.http().delete("/auth/account").isProblem(400, "bad_request", "password");
    profile(guest).has("/guest", false);
    revoked
        .http()
        .delete("/auth/account", "{'password': '" + PASSWORD + "'}")
        .isProblem(401, "token_revoked");
  }

  @Test
  void guessesFromManyAddressesDoNotLockOutAKnownAddressOrDevice() {
    String name = newName();
    Answer registered = register(name, PASSWORD).is(201);
    String withDevice = "{'username': '%s', 'password': '%s', 'deviceToken': '%s'}";
    Http refreshedFrom = Http.anonymous();
    refreshedFrom
        .post("/auth/refresh", "{'refreshToken': '" + registered.text("/refreshToken") + "'}")
        .is(200);
    for (int guess = 0; guess < RatingLimit.WRONG_PASSWORDS_BY_ACCOUNT.rate().count(); guess++) {
      Http.anonymous().post("/auth/login", credentials(name, "guess " + guess)).is(401);
    }

    Http stranger = Http.anonymous();
    for (int retry = 0; retry < 15; retry++) {
      stranger
          .post("/auth/login", withDevice.formatted(name, PASSWORD, "x".repeat(32)))
          .isProblem(429, "rate_limited");
    }
    login(name, PASSWORD).is(200);
    refreshedFrom.post("/auth/login", credentials(name, PASSWORD)).is(200);
    Http.anonymous()
        .post("/auth/login", withDevice.formatted(name, PASSWORD, registered.text("/deviceToken")))
        .is(200)
        .has("/deviceToken", registered.text("/deviceToken"));

    // One guess has come back to the account by now, and the refusals cost this address nothing.
    clock.advance(Duration.ofSeconds(20));
    stranger.post("/auth/login", credentials(name, PASSWORD)).is(200);
  }

  @Test
  void anErasureForgetsWhereTheAccountLoggedInFrom() {
    Member member = member();
    String known = "select count(*) from known_logins where account_id = ?";
    assertThat(sql.number(known, member.id())).isEqualTo(2);
    member.http().delete("/auth/account", "{'password': '" + PASSWORD + "'}").is(204);
    assertThat(sql.number(known, member.id())).isZero();
  }

  @Test
  void noAnswerWithATokenMayBeCached() {
    Member member = member();
    assertThat(
            List.of(
                nobody.post("/auth/guest"),
                login(member.name(), PASSWORD),
                refresh(member.refreshToken()),
                admin().post("/admin/players/" + member.name() + "/reset-password")))
        .allSatisfy(
            answer -> assertThat(answer.response().header("Cache-Control")).isEqualTo("no-store"));
  }

  @Test
  void onlyAGuestWhoCanNeverComeBackIsPruned() {
    Member gone = Member.of(nobody.post("/auth/guest"));
    Member returning = Member.of(nobody.post("/auth/guest"));
    Member registered = member();
    clock.advance(Duration.ofDays(89));
    String token = refresh(returning.refreshToken()).is(200).text("/refreshToken");
    Set<UUID> ours = Set.of(gone.id(), returning.id(), registered.id());
    for (int round = 0; round < 3; round++) {
      clock.advance(Duration.ofDays(2));
      sweeper.sweep();
    }

    for (String service : List.of("game", "matchmaking")) {
      assertThat(
              events.sentTo(
                  service, Event.GuestAbandoned.class, event -> ours.contains(event.playerId())))
          .containsExactly(new Event.GuestAbandoned(gone.id()));
    }
    events.deliver(
        new Event.GuestPruned(gone.id()),
        new Event.GuestPruned(gone.id()),
        new Event.GuestPruned(returning.id()));
    nobody.get("/players/" + gone.name()).is(404);
    assertThat(sql.exists("select from known_players where id = ?", gone.id())).isFalse();
    refresh(token).is(200);
  }

  @ParameterizedTest
  @CsvSource({
    "a, too_short, /limit, 2",
    "abcdefghijklmnopqrstuvwxy, too_long, /limit, 24",
    "John Smith, space, /status, 400",
    "john!, character, /character, !",
    "Ivanиван, mixed_scripts, /status, 400",
    "admin, reserved, /status, 409"
  })
  void aRefusedNameCarriesTheRuleThatItBreaks(
      String name, String rule, String field, String value) {
    register(name, PASSWORD).has("/rule", rule).has(field, value);
  }

  @Test
  void aTakenNameAndAShortPasswordCarryTheirRules() {
    register(member().name(), PASSWORD).isProblem(409, "username_taken").has("/rule", "taken");
    register(newName(), "short")
        .isProblem(400, "invalid_password")
        .has("/rule", "too_short")
        .has("/limit", 8);
  }

  @Test
  void anExpiredRefreshTokenIsDeleted() {
    Member member = member();
    String tokens = "select count(*) from refresh_tokens where account_id = ?";
    Retention retention = Arc.container().instance(Retention.class).get();

    retention.deleteExpired();
    assertThat(sql.number(tokens, member.id())).isOne();
    sql.run(
        "update refresh_tokens set expires_at = ? where account_id = ?",
        clock.now().minusSeconds(1),
        member.id());
    retention.deleteExpired();

    assertThat(sql.number(tokens, member.id())).isZero();
  }
}
