package org.quoridor.rating.notification;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quoridor.testing.Waiting.eventually;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Facts;
import org.quoridor.contracts.Happening;
import org.quoridor.contracts.HappeningType;
import org.quoridor.testing.Answer;
import org.quoridor.testing.Http;
import org.quoridor.testing.Receiver;

@QuarkusTest
class TelegramTest extends NotificationFixture {
  private static final Receiver.Reply OK =
      Receiver.Reply.of(200, "{'ok': true, 'result': {'username': 'our_bot'}}");

  private String method(String name) {
    return "/bot" + config.telegramToken().orElseThrow() + "/" + name;
  }

  @BeforeEach
  void beTelegram() {
    Stream.of("getMe", "sendMessage", "sendPhoto")
        .forEach(name -> receiver.answer(method(name), request -> OK));
    clock.advance(Duration.ofMinutes(1));
    poll("");
  }

  private void poll(String updates) {
    receiver.answer(
        method("getUpdates"),
        request -> Receiver.Reply.of(200, "{'ok': true, 'result': [" + updates + "]}"));
    jobs.step("telegram-updates");
  }

  private List<JsonNode> messages() {
    return receiver.at(method("sendMessage")).stream().map(Receiver.Request::json).toList();
  }

  /** Returns the bot's answer. */
  private String say(long chat, String text) {
    int before = messages().size();
    poll(
        "{'update_id': 41, 'message': {'chat': {'id': %d, 'type': 'private'}, 'text': '%s'}}"
            .formatted(chat, text));
    return plain(
        eventually()
            .until(this::messages, all -> all.size() > before)
            .get(before)
            .get("text")
            .asText());
  }

  private static String start(Member player) {
    return player
        .http()
        .post("/notifications/telegram")
        .is(200)
        .text("/url")
        .replace("https://t.me/our_bot?start=", "/start ");
  }

  private void announce(String tournament) {
    Facts.Tournament cup = new Facts.Tournament(UUID.randomUUID(), tournament, 1);
    events.deliver(
        new Event.Happened(
            cup.id(),
            1,
            List.of(
                Happening.announce(
                    HappeningType.TOURNAMENT_SOON,
                    clock.now().plusSeconds(900),
                    Facts.tournament(cup, DAILY, clock.now().plusSeconds(600), List.of())))));
  }

  @Test
  void aLinkConnectsOneChatOnceAndATurnComesWithAPicture() throws IOException {
    String start = start(ada);
    assertThat(say(5_000_000_000L, start)).contains("now gets the notifications of " + ada.name());
    assertThat(say(8, start)).contains("has been used");
    UUID game = tell(ada);
    send("telegram");

    Receiver.Request photo = receiver.at(method("sendPhoto")).get(0);
    assertThat(plain(photo.text()))
        .contains(
            "\r\n5000000000\r\n",
            "Your move against "
                + omid.name()
                + "\nRated · 3 days a move\nhttps://play.example/game/"
                + game);
    int png = new String(photo.body(), StandardCharsets.ISO_8859_1).indexOf("\u0089PNG");
    BufferedImage board =
        ImageIO.read(new ByteArrayInputStream(photo.body(), png, photo.body().length));
    // The second seat sees its own pawn at the bottom, the other on the second rank from the top,
    // and the wall c3h on the right.
    assertThat(List.of(board.getRGB(322, 602), board.getRGB(322, 112), board.getRGB(440, 217)))
        .map(colour -> Integer.toHexString(colour & 0xffffff))
        .containsExactly("cc4a1c", "1c68b8", "46301c");
    ada.http().get("/notifications/telegram").has("/connected", true);
    say(5_000_000_000L, "/STOP@our_bot");
    ada.http().get("/notifications/telegram").has("/connected", false);
  }

  @Test
  void aLinkEndsWithTimeOrANewPasswordAndNeverConnectsAGroup() {
    String late = start(ada);
    clock.advance(Duration.ofMinutes(15));
    String revoked = start(omid);
    poll(
        "{'update_id': 1, 'message': {'chat': {'id': -5, 'type': 'group'}, 'text': '"
            + revoked
            + "'}}");
    omid.http()
        .post(
            "/auth/password",
            "{'currentPassword': '%s', 'newPassword': '%1$s2'}".formatted(PASSWORD))
        .is(204);

    assertThat(List.of(say(7, late), say(7, revoked)))
        .allMatch(answer -> answer.contains("has expired"));
    assertThat(sql.number("select count(*) from subscriptions")).isZero();
  }

  @Test
  void updatesAreConfirmedOnceAndOnlyOneReplicaPolls() {
    say(7, "hello");
    poll("");
    poll("");
    sql.run("update telegram_poller set replica = ?", UUID.randomUUID());
    poll("");
    assertThat(receiver.at(method("getUpdates")))
        .map(request -> request.json().get("offset").asInt())
        .hasSize(4)
        .endsWith(42, 0);

    clock.advance(Duration.ofSeconds(25));
    poll("");
    assertThat(receiver.at(method("getUpdates"))).hasSize(5);
  }

  @Test
  void theBotWaitsAsItIsToldForgetsAChatThatBlockedItAndHidesItsToken() {
    say(7, start(ada));
    receiver.answer(
        method("sendPhoto"),
        request ->
            Receiver.Reply.of(
                429,
                "{'ok': false, 'error_code': 429, 'description': 'Slow down, "
                    + request.path()
                    + "', 'parameters': {'retry_after': 90}}"));
    tell(ada);
    send("telegram");
    clock.advance(Duration.ofSeconds(89));
    send("telegram");
    assertThat(receiver.at(method("sendPhoto"))).hasSize(1);
    admin()
        .get("/admin/notifications")
        .has("/channels/1/lastError", "HTTP 429 Slow down, /bot…/sendPhoto");

    receiver.answer(
        method("sendPhoto"),
        request ->
            Receiver.Reply.of(
                403,
                "{'ok': false, 'error_code': 403, 'description': 'Forbidden: bot was blocked by the"
                    + " user'}"));
    clock.advance(Duration.ofSeconds(1));
    send("telegram");
    ada.http().get("/notifications/telegram").has("/connected", false);
  }

  @Test
  void theGroupGetsAFewPublicPostsInWhichNamesStayText() {
    tell(ada);
    Stream.of("😀 <b>@all</b> win.example\u2069\n", "Second", "Third", "Fourth")
        .forEach(
            name -> {
              announce(name);
              clock.advance(Duration.ofSeconds(1));
            });
    events.deliver(seek(ada, false), seek(omid, false));
    send("telegram");
    send("telegram");
    assertThat(messages()).hasSize(1);
    for (int post = 0; post < 5; post++) {
      clock.advance(Duration.ofSeconds(4));
      send("telegram");
    }

    assertThat(messages())
        .hasSize(4)
        .allMatch(
            message ->
                message.get("chat_id").asText().equals("-100") && !message.has("parse_mode"));
    assertThat(plain(messages().get(0).get("text").asText()))
        .startsWith(ada.name() + " is looking for a game\nCasual · 3+0");
    assertThat(messages().get(1).get("text").asText())
        .startsWith("\u2068😀 <b>@all</b> win.example  \u2069 starts in 10 minutes");
    assertThat(messages().get(1).get("entities"))
        .isEqualTo(Answer.json("[{'type': 'code', 'offset': 1, 'length': 28}]"));
    assertThat(messages().get(2).get("entities")).isEmpty();
  }

  @Test
  void aClosedServerPostsInTheGroupOnlyOnceItsOwnerAsks() {
    Http admin = admin();
    announce("Queued");
    admin.patch("/admin/site", "{'membersOnly': true}").is(200);
    try {
      announce("Closed");
      send("telegram");
      assertThat(messages()).isEmpty();

      admin.patch("/admin/site", "{'groupPosts': true}").is(200);
      announce("Asked");
      clock.advance(Duration.ofSeconds(5));
      send("telegram");
      assertThat(messages()).singleElement().asString().contains("Asked");
    } finally {
      admin.patch("/admin/site", "{'membersOnly': false, 'groupPosts': true}").is(200);
    }
  }
}
