package org.quoridor.game.start;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quoridor.testing.Waiting.eventually;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Player;
import org.quoridor.game.GameServiceTest;
import org.quoridor.game.SeatedGame;
import org.quoridor.game.presence.GamePresence;
import org.quoridor.testing.Answer;
import org.quoridor.testing.StreamClient;
import org.quoridor.testing.User;

@QuarkusTest
class AwayTest extends GameServiceTest {
  @Inject RematchOfferSweeper offers;
  @Inject GamePresence presence;

  private SeatedGame finished() {
    SeatedGame game = ratedGame();
    game.act(0, "resign").is(200);
    return game;
  }

  private static Answer offer(SeatedGame game, int seat) {
    return game.seat(seat).post(game.path() + "/rematch", "{'rated': true}").is(200);
  }

  /**
   * Runs the action while the player has their stream open, and waits until the server knows of its
   * end.
   */
  private void withStream(User player, Runnable action) {
    try (StreamClient stream = StreamClient.socket(player.http(), "/stream")) {
      stream.skipTo("ready");
      action.run();
    }
    eventually().until(() -> !presence.isOnline(player.id()));
  }

  @Test
  void anOfferLapsesOnceItsMakerHasHadNoStreamAndMadeNoRequestForFifteenSeconds() {
    SeatedGame game = finished();
    withStream(game.seats().get(1), () -> offer(game, 1));
    try (StreamClient other = StreamClient.socket(game.seat(0), "/stream")) {
      other.skipTo("ready");
      pass(Duration.ofSeconds(14));
      game.seat(1).get("/games/current").is(200);
      pass(Duration.ofSeconds(14));
      offers.sweepAbandoned();
      game.get().has("/rematchOffers", "[1]");

      pass(Duration.ofSeconds(1));
      offers.sweepAbandoned();

      assertThat(other.skipTo("rematch").get("status").asText()).isEqualTo("lapsed");
    }
  }

  @Test
  void anOfferCannotBeAcceptedOnceItsMakerIsAway() {
    SeatedGame game = finished();
    withStream(game.seats().get(1), () -> offer(game, 1));
    pass(Duration.ofSeconds(15));

    offer(game, 0).has("/rematchGameId", "null").has("/rematchOffers", "[0]");
  }

  @Test
  void theOfferOfAClientWithoutAStreamStaysAndARatedRematchAllowsThirtySeconds() {
    SeatedGame game = finished();
    withStream(game.seats().get(1), () -> {});
    pass(Duration.ofSeconds(1));
    offer(game, 1);
    pass(Duration.ofMinutes(5));

    SeatedGame rematch = SeatedGame.of(offer(game, 0).text("/rematchGameId"), game.seats());

    rematch.get().has("/firstMoveInMs", 30_000);
    rematch.play("e2");
    passAndJudge(Duration.ofSeconds(31));
    rematch.get().has("/status", "aborted").has("/reason", "no_show");
  }

  @Test
  void aLogoutEndsTheOffersThatCameBeforeIt() {
    SeatedGame game = finished();
    UUID player = game.seats().get(1).id();
    offer(game, 1);

    events.deliver(new Event.PlayerLoggedOut(player, clock.now().minusSeconds(1)));
    game.get().has("/rematchOffers", "[1]");
    events.deliver(new Event.PlayerLoggedOut(player, clock.now()));
    game.get().has("/rematchOffers", "[]");
  }

  @Test
  void aPlayerWhoHasMovedMayAbortForFreeOnceTheOtherIsAwayAndHasNotMoved() {
    SeatedGame game = finished();
    withStream(game.seats().get(0), () -> offer(game, 0));
    pass(Duration.ofSeconds(5));
    SeatedGame rematch =
        SeatedGame.of(
            offer(game, 1).text("/rematchGameId"),
            List.of(game.seats().get(1), game.seats().get(0)));
    rematch.play("e2");
    rematch.seat(0).get(rematch.path() + "/away").has("/seats", "[]");
    rematch.act(0, "abort").isProblem(409, "too_late_to_abort");

    pass(Duration.ofSeconds(10));

    rematch.seat(0).get(rematch.path() + "/away").has("/seats", "[1]");
    otherServices.player().http().get(rematch.path() + "/away").isProblem(403, "not_seated");
    rematch.act(0, "abort").has("/status", "aborted").has("/reason", "cancelled");
    assertThat(endings(rematch))
        .singleElement()
        .satisfies(ended -> assertThat(ended.deserters()).isEmpty());
  }

  @Test
  void nobodyMayAbortAgainstAnOpponentWhoHasMovedOrWhoUsesNoStream() {
    SeatedGame left = ratedGame();
    withStream(left.seats().get(1), () -> left.play("e2 e8"));
    SeatedGame byRequests = ratedGame();
    byRequests.play("e2");

    pass(Duration.ofSeconds(20));

    left.act(0, "abort").isProblem(409, "too_late_to_abort");
    byRequests.act(0, "abort").isProblem(409, "too_late_to_abort");
  }

  private static Answer table(User host, String clock) {
    return host.http().post("/games", "{'opponent': 'friend', 'clock': " + clock + "}").is(201);
  }

  private static Answer join(User visitor, Answer table) {
    return visitor.http().post("/tables/" + table.text("/code") + "/join");
  }

  @Test
  void aLiveTableWaitsForItsHostWhoIsToldOnceWhoCame() {
    User host = otherServices.player();
    User visitor = otherServices.guest();
    User erased = otherServices.player();
    List<Answer> tables = new ArrayList<>();
    withStream(
        host,
        () ->
            Stream.of("{'initialSeconds': 60}", "{'daysPerMove': 1}", "null")
                .forEach(clock -> tables.add(table(host, clock))));
    pass(Duration.ofHours(3));

    join(visitor, tables.get(0)).isProblem(409, "host_away", "away");
    join(visitor, tables.get(0)).isProblem(409, "host_away");
    join(erased, tables.get(0)).isProblem(409, "host_away");
    events.deliver(new Event.PlayerChanged(erased.withStatus(Player.Status.ERASED)));
    join(visitor, tables.get(1)).has("/status", "playing");
    join(visitor, tables.get(2)).has("/status", "playing");

    try (StreamClient back = StreamClient.socket(host.http(), "/stream")) {
      JsonNode told = back.skipTo("visitor");
      assertThat(told.get("username").asText()).isEqualTo(visitor.name());
      assertThat(told.get("gameId").asText()).isEqualTo(tables.get(0).text("/id"));
      back.next("ready");
      join(visitor, tables.get(0)).has("/status", "playing");
    }
  }

  @Test
  void aHostWhoHasJustLeftOrUsesNoStreamIsNotAway() {
    User left = otherServices.player();
    Answer byRequests = table(otherServices.player(), "{'initialSeconds': 60}");
    pass(Duration.ofMinutes(1));
    List<Answer> tables = new ArrayList<>();
    withStream(left, () -> tables.add(table(left, "{'initialSeconds': 60}")));
    pass(Duration.ofSeconds(14));

    join(otherServices.guest(), byRequests).has("/status", "playing");
    join(otherServices.guest(), tables.get(0)).has("/status", "playing");
    assertThat(presence.isSilent(left.id())).isFalse();
    pass(Duration.ofSeconds(1));
    assertThat(presence.isSilent(left.id())).isTrue();
  }
}
