package org.quoridor.rating.notification;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jose4j.jwt.consumer.JwtConsumerBuilder;
import org.junit.jupiter.api.Test;
import org.quoridor.contracts.Event;
import org.quoridor.testing.Answer;
import org.quoridor.testing.PushBrowser;
import org.quoridor.testing.Receiver;

@QuarkusTest
class PushTest extends NotificationFixture {
  @Test
  void aPushIsEncryptedForItsBrowserAndSignedWithTheServersKey() throws Exception {
    PushBrowser browser = subscribed(ada);
    ada.http().put("/notifications/push", browser.subscription()).is(204);
    UUID game = tell(ada);
    send("push");
    events.deliver(turn(ada, game, 2));
    clock.advance(Duration.ofSeconds(3));
    send("push");

    assertThat(browser.pushes())
        .hasSize(2)
        .allSatisfy(
            push -> {
              assertThat(plain(push.get("title").asText()))
                  .isEqualTo("Your move against " + omid.name());
              assertThat(push.get("url").asText()).isEqualTo("/game/" + game);
              assertThat(push.get("unread").asInt()).isEqualTo(1);
            });
    Receiver.Request request = browser.requests().get(0);
    assertThat(request.header("Topic"))
        .matches("[\\w-]{32}")
        .isEqualTo(browser.requests().get(1).header("Topic"));
    assertThat(Stream.of("TTL", "Urgency", "Content-Encoding").map(request::header))
        .containsExactly("604800", "high", "aes128gcm");
    String key = nobody.get("/notifications/push/key").text("/publicKey");
    String token = request.header("Authorization").replaceFirst("vapid t=(.*), k=" + key, "$1");
    assertThat(
            new JwtConsumerBuilder()
                .setVerificationKey(browser.keyAt(Base64.getUrlDecoder().decode(key)))
                .setExpectedAudience(receiver.origin())
                .setMaxFutureValidityInMinutes(24 * 60)
                .build()
                .processToClaims(token)
                .getSubject())
        .isEqualTo("https://play.example");
    assertThat(backlog("push")).isZero();
  }

  @Test
  void nothingIsPushedThatAPageShowsOrThatNoLongerApplies() {
    PushBrowser browser = subscribed(ada);
    for (String route : List.of("read", "seen")) {
      events.deliver(turn(ada, UUID.randomUUID(), 1));
      send("push");
      ada.http().post("/notifications/" + route).is(204);
    }
    events.deliver(new Event.Happened(tell(ada), 2, List.of()));
    send("push");
    send("push");

    assertThat(browser.requests()).isEmpty();
    assertThat(backlog("push")).isZero();
    assertThat(inbox(ada, "/read")).containsExactlyInAnyOrder("true", "false");
  }

  @Test
  void onlyTheBrowsersServicesAndListedOriginsAreAccepted() {
    String valid = new PushBrowser(receiver).subscription();
    Function<String, Answer> subscribe =
        origin -> ada.http().put("/notifications/push", valid.replace(receiver.origin(), origin));
    for (String origin :
        List.of(
            "http://fcm.googleapis.com",
            "https://fcm.googleapis.com:8443",
            "https://fcm.googleapis.com.example",
            "https://fcm.googleapis.com@push.example",
            "https://notpush.apple.com",
            receiver.origin() + "0",
            "file://",
            "not a url")) {
      subscribe.apply(origin).isProblem(400, "bad_request", "endpoint");
    }
    // No worker runs in this test, so nothing is sent to them.
    for (String origin :
        List.of(
            "https://FCM.googleapis.com:443",
            "https://updates.push.services.mozilla.com",
            "https://web.push.apple.com",
            "https://wns2-par02p.notify.windows.com")) {
      subscribe.apply(origin).is(204);
    }
    for (String key : List.of("", "!", "B" + "A".repeat(86))) {
      ada.http()
          .put("/notifications/push", valid.replaceFirst("(?<='p256dh': ')[^']*", key))
          .isProblem(400, "bad_request", "p256dh");
    }
    Stream.generate(() -> subscribed(ada))
        .limit(10)
        .forEach(browser -> clock.advance(Duration.ofSeconds(1)));
    assertThat(sql.number("select count(*) from subscriptions")).isEqualTo(10);
  }

  @Test
  void aRedirectIsNotFollowedAndASubscriptionThatIsGoneIsForgotten() {
    for (int status : List.of(307, 404, 410)) {
      receiver.answer(
          subscribed(ada).path(),
          request ->
              new Receiver.Reply(status, Map.of("Location", receiver.origin() + "/elsewhere"), ""));
    }
    tell(ada);
    send("push");

    assertThat(receiver.at("/elsewhere")).isEmpty();
    assertThat(sql.number("select count(*) from subscriptions")).isEqualTo(1);
    assertThat(backlog("push")).isZero();
  }

  @Test
  void retryAfterIsObeyedARepeatHasTheSameIdAndStaleOnesAreDropped() {
    PushBrowser busy = subscribed(ada);
    PushBrowser other = subscribed(ada);
    receiver.answer(
        busy.path(), request -> new Receiver.Reply(429, Map.of("Retry-After", "120"), ""));
    tell(ada);
    send("push");
    tell(ada);
    clock.advance(Duration.ofSeconds(116));
    send("push");
    assertThat(busy.requests()).hasSize(1);
    assertThat(other.requests()).hasSize(2);

    clock.advance(Duration.ofSeconds(1));
    send("push");
    List<JsonNode> tried = busy.pushes();
    assertThat(tried).filteredOn(push -> push.get("id").equals(tried.get(0).get("id"))).hasSize(2);
    admin()
        .get("/admin/notifications")
        .has("/channels/0/backlog", 2)
        .has("/channels/0/oldestSeconds", 123)
        .has("/channels/0/lastError", "HTTP 429");

    clock.advance(Duration.ofDays(1));
    send("push");
    assertThat(busy.requests()).hasSameSizeAs(tried);
  }

  @Test
  void aLogoutEndsItsBrowsersSubscriptionAndANewPasswordABanOrAnErasureEndsAll() {
    Member phone = Member.of(login(ada.name(), PASSWORD));
    PushBrowser leaving = subscribed(phone);
    PushBrowser staying = subscribed(Member.of(refresh(ada.refreshToken())));
    nobody.post("/auth/logout", "{'refreshToken': '" + phone.refreshToken() + "'}").is(204);
    phone.http().put("/notifications/push", leaving.subscription()).isProblem(401, "token_revoked");
    tell(ada);
    send("push");
    assertThat(leaving.requests()).isEmpty();
    assertThat(staying.requests()).hasSize(1);

    Member cheat = member();
    Stream.of(omid, cheat).forEach(this::subscribed);
    ada.http()
        .post(
            "/auth/password",
            "{'currentPassword': '%s', 'newPassword': '%1$s2'}".formatted(PASSWORD))
        .is(204);
    omid.http().delete("/auth/account", "{'password': '" + PASSWORD + "'}").is(204);
    admin().post("/admin/players/" + cheat.name() + "/ban").is(200);
    assertThat(sql.number("select count(*) from subscriptions")).isZero();
  }

  @Test
  void aBrowserThatChangesHandsGetsNothingOfItsEarlierOwners() {
    PushBrowser browser = subscribed(ada);
    tell(ada);
    omid.http().put("/notifications/push", browser.subscription()).is(204);
    ada.http().delete("/notifications/push", browser.subscription()).is(204);
    UUID game = tell(omid);
    send("push");
    assertThat(browser.pushes())
        .map(push -> push.get("gameId").asText())
        .containsExactly(game.toString());

    omid.http().delete("/notifications/push", browser.subscription()).is(204);
    assertThat(sql.number("select count(*) from subscriptions")).isZero();
  }
}
