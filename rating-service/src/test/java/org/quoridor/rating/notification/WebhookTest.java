package org.quoridor.rating.notification;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quoridor.testing.Waiting.eventually;

import com.standardwebhooks.Webhook;
import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.quoridor.testing.Http;
import org.quoridor.testing.PushBrowser;
import org.quoridor.testing.Receiver;

@QuarkusTest
class WebhookTest extends NotificationFixture {
  @Test
  void itIsSignedAsStandardWebhooksSaysAndRepeatedWithItsId() throws Exception {
    receiver.answer("/webhook", request -> Receiver.Reply.of(500, ""));
    UUID game = tell(ada);
    for (int seconds : List.of(0, 4, 1, 9, 1)) {
      clock.advance(Duration.ofSeconds(seconds));
      if (receiver.at("/webhook").size() == 2) {
        receiver.answer("/webhook", request -> Receiver.Reply.of(200, ""));
      }
      send("webhook");
    }

    List<Receiver.Request> requests = receiver.at("/webhook");
    long first = Long.parseLong(requests.get(0).header("webhook-timestamp"));
    assertThat(requests)
        .map(request -> Long.parseLong(request.header("webhook-timestamp")) - first)
        .containsExactly(0L, 5L, 15L);
    assertThat(requests)
        .map(request -> request.header("webhook-id"))
        .containsOnly(inbox(ada, "/id").get(0));
    Receiver.Request request = requests.get(0);
    assertThat(request.header("webhook-signature"))
        .isEqualTo(
            new Webhook(config.webhookSecret().orElseThrow())
                .sign(request.header("webhook-id"), first, request.text()));
    assertThat(
            Stream.of("/type", "/data/username", "/data/link")
                .map(field -> request.json().at(field).asText()))
        .containsExactly("notification.yourTurn", ada.name(), "https://play.example/game/" + game);
    assertThat(backlog("webhook")).isZero();
  }

  @Test
  void aReceiverThatHangsHoldsUpNeitherEventsNorAnotherChannel() {
    CompletableFuture<Receiver.Reply> answer = new CompletableFuture<>();
    receiver.answer("/webhook", request -> answer.join());
    PushBrowser browser = subscribed(ada);
    tell(omid);
    jobs.step("webhook-deliveries");
    eventually().until(() -> receiver.at("/webhook").size() == 1);

    tell(ada);
    send("push");
    assertThat(browser.pushes()).hasSize(1);

    answer.complete(Receiver.Reply.of(200, ""));
    eventually()
        .until(
            () -> {
              send("webhook");
              return backlog("webhook") == 0;
            });
  }

  @Test
  void anAdminsTestEndsTheBackOffAndStaysOutOfTheInbox() {
    Http admin = admin();
    receiver.answer(
        "/webhook",
        request ->
            new Receiver.Reply(
                503,
                Map.of(
                    "Retry-After",
                    DateTimeFormatter.RFC_1123_DATE_TIME.format(
                        clock.now().plusSeconds(600).atZone(ZoneOffset.UTC))),
                ""));
    tell(ada);
    send("webhook");
    clock.advance(Duration.ofSeconds(590));
    send("webhook");
    admin
        .get("/admin/players/overview")
        .has("/notifications/channels/2/backlog", 1)
        .has("/notifications/channels/2/lastError", "HTTP 503")
        .has("/notifications/warnings", "[]");
    assertThat(receiver.at("/webhook")).hasSize(1);

    receiver.reset();
    admin.post("/admin/notifications/test").has("/channels/1/backlog", 1);
    send("webhook");
    assertThat(receiver.at("/webhook"))
        .map(request -> request.json().get("type").asText())
        .containsExactlyInAnyOrder("notification.test", "announcement.test");
    assertThat(admin.get("/notifications").items("/id")).isEmpty();
  }
}
