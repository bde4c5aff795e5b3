package org.quoridor.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quoridor.testing.Waiting.eventually;

import org.junit.jupiter.api.Test;
import org.quoridor.testing.PushBrowser;
import org.quoridor.testing.Receiver;

class NotificationIT {
  private final Server server = Shared.serverToBreak();

  @Test
  void aPushThatIsQueuedSurvivesAKillAndKeepsItsId() {
    Person ada = server.register();
    PushBrowser phone = new PushBrowser(Shared.PUSH_SERVICE);
    Shared.PUSH_SERVICE.answer(phone.path(), request -> Receiver.Reply.of(503, ""));
    ada.http().put("/notifications/push", phone.subscription()).is(204);
    String key = server.anonymous().get("/notifications/push/key").text("/publicKey");
    server
        .register()
        .http()
        .post(
            "/challenges", "{'username': '%s', 'clock': {'daysPerMove': 3}}".formatted(ada.name()))
        .is(201);
    eventually()
        .until(
            () ->
                server
                        .tables()
                        .number(
                            "select count(*) from rating.notification_deliveries where attempts >"
                                + " 0")
                    == 1);

    Shared.PUSH_SERVICE.answer(phone.path(), request -> Receiver.Reply.of(201, ""));
    server.restart("rating");

    eventually()
        .until(
            () ->
                server.tables().number("select count(*) from rating.notification_deliveries") == 0);
    assertThat(phone.pushes())
        .hasSizeGreaterThan(1)
        .map(push -> push.get("id").asText())
        .containsOnly(ada.http().get("/notifications").text("/items/0/id"));
    server.anonymous().get("/notifications/push/key").has("/publicKey", key);
    assertThat(server.admin().http().get("/admin/overview").text("/players/notifications/warnings"))
        .contains("QUORIDOR_PUBLIC_URL");
  }
}
