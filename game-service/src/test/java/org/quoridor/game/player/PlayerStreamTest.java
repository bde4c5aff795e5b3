package org.quoridor.game.player;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quoridor.testing.Waiting.eventually;

import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Player;
import org.quoridor.contracts.Preferences;
import org.quoridor.contracts.RatingCategory;
import org.quoridor.contracts.SetupKey;
import org.quoridor.game.GameServiceTest;
import org.quoridor.game.SeatedGame;
import org.quoridor.testing.Answer;
import org.quoridor.testing.Http;
import org.quoridor.testing.StreamClient;
import org.quoridor.testing.User;

@QuarkusTest
class PlayerStreamTest extends GameServiceTest {
  private static StreamClient connected(User user) {
    StreamClient stream = StreamClient.socket(user.http(), "/stream");
    stream.skipTo("ready");
    return stream;
  }

  private Event.PlayersNotified ticket(User user, int version, String status) {
    return new Event.PlayersNotified(
        List.of(user.id()),
        "ticket:1",
        version,
        status.equals("searching"),
        Answer.json("{'type': 'ticket', 'ticket': {'status': '" + status + "', 'waitedMs': 100}}")
            .toString(),
        clock.now());
  }

  private static String presenceOf(User user) {
    return Http.anonymous()
        .get("/presence?players=nobody," + user.name().toUpperCase(Locale.ROOT))
        .is(200)
        .text("/items")
        .replace(user.name(), "");
  }

  private static void awaitPresence(User user, boolean online, boolean playing) {
    eventually()
        .untilAsserted(
            () ->
                assertThat(presenceOf(user))
                    .isEqualTo(
                        "[{'username':'','online':%s,'playing':%s,'bot':false}]", online, playing));
  }

  @Test
  void aPlayerIsToldOfAGameFromItsStartToItsRating() {
    List<User> players = players(2);
    try (StreamClient one = connected(players.get(0));
        StreamClient other = connected(players.get(1))) {
      SeatedGame game = queueGame(SetupKey.STANDARD, players);
      boolean oneStarts = game.seats().get(0).equals(players.get(0));
      StreamClient first = oneStarts ? one : other;
      StreamClient second = oneStarts ? other : one;

      assertThat(first.next("gameStart").at("/game/id").asText()).isEqualTo(game.id().toString());
      assertThat(second.next("gameStart").at("/game/seats/0/rating").asInt()).isEqualTo(1500);
      assertThat(first.next("yourTurn").get("gameId").asText()).isEqualTo(game.id().toString());
      game.move(0, "e2").is(200);
      first.next("turnOver");
      second.next("yourTurn");
      game.act(1, "resign").is(200);
      assertThat(first.next("gameFinish").at("/game/winner").asInt()).isZero();

      Event.GameRated rated =
          new Event.GameRated(
              game.id(),
              List.of(
                  new Event.GameRated.Change(game.seats().get(0).id(), 1510, 1662),
                  new Event.GameRated.Change(game.seats().get(1).id(), 1500, 1338)),
              false,
              clock.now(),
              null,
              RatingCategory.LIVE);
      events.deliver(rated, rated, ticket(game.seats().get(0), 1, "searching"));
      assertThat(first.next("rating"))
          .isEqualTo(
              Answer.json(
                  "{'type': 'rating', 'gameId': '%s', 'before': 1510, 'after': 1662, 'refund': false, 'restored': false, 'category': 'live'}"
                      .formatted(game.id())));
      first.next("ticket");
      game.get()
          .has("/seats/0/rating", 1510)
          .has("/seats/0/ratingChange", 152)
          .has("/seats/1/ratingChange", -162)
          .has("/seats/1/provisional", true);
      events.deliver(new Event.PlayerChanged(game.seats().get(1).withStatus(Player.Status.ERASED)));
      game.get().has("/seats/1/rating", "null").has("/seats/1/ratingChange", "null");
      assertThat(Http.anonymous().get(game.path() + "/record").response().asString())
          .contains("Rating1")
          .doesNotContain("Rating2", "RatingChange2");
    }
  }

  @Test
  void aTurnIsToldOnlyWhileThePlayerHasNoConnectionToTheGame() {
    SeatedGame game = ratedGame();
    User second = game.seats().get(1);
    try (StreamClient stream = connected(second)) {
      try (StreamClient board = StreamClient.socket(second.http(), game.path())) {
        board.next("snapshot");
        game.move(0, "e2").is(200);
        board.next("move");
        events.deliver(ticket(second, 1, "searching"));
        stream.next("ticket");
      }
      assertThat(stream.next("yourTurn").get("gameId").asText()).isEqualTo(game.id().toString());
    }
  }

  @Test
  void connectingReplaysWhatIsOpenAndNothingElse() {
    SeatedGame over = ratedGame();
    User user = over.seats().get(0);
    over.act(0, "resign").is(200);
    over.act(1, "rematch").is(200);
    pass(Duration.ofSeconds(1));
    String open = user.http().post("/games", "{'opponent': 'bot', 'seat': 0}").is(201).text("/id");
    events.deliver(
        ticket(user, 1, "searching"),
        new Event.PlayersNotified(List.of(user.id()), "challenge:1", 2, false, "{}", clock.now()),
        new Event.PlayersNotified(List.of(user.id()), "challenge:1", 1, true, "{}", clock.now()));
    pass(Duration.ofSeconds(7));

    try (StreamClient stream = StreamClient.events(user.http(), "/stream")) {
      assertThat(stream.next("rematch").get("status").asText()).isEqualTo("offered");
      assertThat(stream.next("gameStart").at("/game/id").asText()).isEqualTo(open);
      stream.next("yourTurn");
      assertThat(stream.next("ticket").at("/ticket/waitedMs").asInt()).isEqualTo(7100);
      stream.next("ready");
      eventually()
          .until(
              () ->
                  !events
                      .sentTo(
                          "matchmaking",
                          Event.PlayersPresent.class,
                          event -> event.players().contains(user.id()))
                      .isEmpty());
    }
  }

  @Test
  void aStreamNeedsATokenAndClosesOnABan() {
    User user = otherServices.player();
    Http.anonymous().get("/stream/events").isProblem(401, "unauthenticated");
    try (StreamClient stream = StreamClient.socket(Http.anonymous(), "/stream");
        StreamClient silent = StreamClient.socket(Http.anonymous(), "/stream")) {
      String auth = "{'type': 'auth', 'token': '" + user.token() + "'}";
      stream.send(auth).next("authenticated");
      stream.next("ready");
      stream.send(auth).next("authenticated");
      assertThat(stream.send("{'type': 'move'}").next("error").get("code").asText())
          .isEqualTo("bad_request");
      events.deliver(new Event.PlayerChanged(user.withStatus(Player.Status.BANNED)));
      assertThat(stream.next("error").get("code").asText()).isEqualTo("banned");
      pass(Duration.ofSeconds(11));
      assertThat(silent.next("error").get("code").asText()).isEqualTo("unauthenticated");
      silent.next("closed");
    }
  }

  @Test
  void presenceFollowsStreamsAndGamesUnlessItIsHidden() {
    List<User> players = players(2);
    User user = players.get(0);
    events.deliver(new Event.PlayerChanged(user.player()));
    awaitPresence(user, false, false);
    try (StreamClient tab = connected(user)) {
      connected(user).close();
      awaitPresence(user, true, false);
      eventually()
          .until(
              () ->
                  Http.anonymous()
                      .get("/presence/online")
                      .items("/username")
                      .contains(user.name()));
      queueGame(SetupKey.STANDARD, players);
      tab.next("gameStart");
      awaitPresence(user, true, true);
      eventually()
          .until(() -> Http.anonymous().get("/presence/count").json().get("playing").asInt() >= 2);
      events.deliver(
          new Event.PreferencesChanged(
              new Preferences(
                  user.id(),
                  Preferences.ChallengesFrom.EVERYONE,
                  true,
                  false,
                  List.of(),
                  List.of(),
                  1)));
      awaitPresence(user, false, false);
      assertThat(Http.anonymous().get("/presence/online").items("/username"))
          .doesNotContain(user.name());
      events.deliver(new Event.PreferencesChanged(Preferences.defaults(user.id(), 2)));
    }
    awaitPresence(user, false, true);
    Http.anonymous().get("/presence").isProblem(400, "bad_request", "players");
  }

  @Test
  void aPhraseReachesTheOpponentUnlessTheyMuteOrBlock() {
    SeatedGame game = ratedGame();
    User reader = game.seats().get(1);
    String path = game.path() + "/phrases";
    try (StreamClient stream = connected(reader)) {
      game.seat(0).post(path, "{'phrase': 'good_luck'}").is(204);
      assertThat(stream.next("phrase"))
          .isEqualTo(
              Answer.json(
                  "{'type': 'phrase', 'gameId': '%s', 'seat': 0, 'phrase': 'good_luck'}"
                      .formatted(game.id())));
      game.seat(0)
          .post(path, "{'phrase': 'you are slow'}")
          .isProblem(400, "bad_request", "good_game");
      events.deliver(
          new Event.PreferencesChanged(
              new Preferences(
                  reader.id(),
                  Preferences.ChallengesFrom.EVERYONE,
                  false,
                  true,
                  List.of(),
                  List.of(),
                  1)));
      for (int sent = 1; sent < 5; sent++) {
        game.seat(0).post(path, "{'phrase': 'oops'}").is(204);
      }
      events.deliver(
          new Event.PreferencesChanged(
              new Preferences(
                  reader.id(),
                  Preferences.ChallengesFrom.EVERYONE,
                  false,
                  false,
                  List.of(),
                  List.of(game.seats().get(0).id()),
                  2)),
          ticket(reader, 1, "searching"));
      stream.next("ticket");
      game.seat(0).post(path, "{'phrase': 'oops'}").isProblem(403, "blocked");
      game.seat(0).post(path, "{'phrase': 'oops'}").isProblem(429, "rate_limited");
    }
  }

  @Test
  void aRefundWaitsForAPlayerWhoIsAwayAndIsToldOnce() {
    User victim = otherServices.player();
    events.deliver(
        new Event.GameRated(
            UUID.randomUUID(),
            List.of(new Event.GameRated.Change(victim.id(), 1338, 1500)),
            true,
            clock.now(),
            null,
            RatingCategory.LIVE));
    pass(Duration.ofMinutes(5));

    try (StreamClient stream = StreamClient.events(victim.http(), "/stream")) {
      assertThat(stream.next("rating").get("after").asInt()).isEqualTo(1500);
      stream.next("ready");
    }
    eventually()
        .until(
            () -> !sql.exists("select from notices where player_id = ? and unread", victim.id()));
    try (StreamClient stream = StreamClient.events(victim.http(), "/stream")) {
      stream.next("ready");
    }
  }
}
