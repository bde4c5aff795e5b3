package org.quoridor.game.stream;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import io.vertx.core.json.Json;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Seek;
import org.quoridor.contracts.SetupKey;
import org.quoridor.contracts.StandingsQuery;
import org.quoridor.game.GameServiceTest;
import org.quoridor.game.SeatedGame;
import org.quoridor.game.hub.StreamLimits;
import org.quoridor.testing.Answer;
import org.quoridor.testing.Http;
import org.quoridor.testing.StreamClient;
import org.quoridor.testing.User;

@QuarkusTest
class OneSocketTest extends GameServiceTest {
  private static final String MATCHMAKING = "/internal/v1/matchmaking/";

  private static StreamClient connected(User user, String... query) {
    StreamClient socket = StreamClient.socket(user.http(), "/stream", query);
    socket.skipTo("ready");
    return socket;
  }

  private static String about(String type, SeatedGame game, String fields) {
    return "{%s 'type': '%s', 'gameId': '%s'}".formatted(fields, type, game.id());
  }

  @Test
  void aLiveGameIsFollowedFromItsStartToItsEndWithNoRequest() {
    List<User> players = players(2);
    try (StreamClient one = connected(players.get(0), "games=true");
        StreamClient other = connected(players.get(1), "games=true")) {
      SeatedGame game = queueGame(SetupKey.STANDARD, players);
      List<StreamClient> seats =
          game.seats().get(0).equals(players.get(0)) ? List.of(one, other) : List.of(other, one);
      for (StreamClient seat : seats) {
        seat.next("gameStart");
        assertThat(seat.next("snapshot").get("gameId").asText()).isEqualTo(game.id().toString());
      }

      seats.get(0).send(about("move", game, "'move': 'e2', 'ply': 0,")).next("move");
      assertThat(seats.get(1).next("move").get("gameId").asText()).isEqualTo(game.id().toString());
      game.get().has("/seats/0/connected", true).has("/seats/1/connected", true);
      game.act(1, "resign").is(200);

      Stream.of("snapshot", "end", "gameFinish").forEach(seats.get(0)::next);
      game.act(1, "rematch").is(200);
      seats.get(0).next("rematch");
    }
  }

  @Test
  void aReconnectFollowsTheGamesInProgressButNoUntimedOne() {
    SeatedGame game = ratedGame().play("e2 e8");
    User player = game.seats().get(0);
    pass(Duration.ofSeconds(1));
    player.http().post("/games", "{'opponent': 'local', 'clock': null}").is(201);

    try (StreamClient socket =
        StreamClient.socket(player.http(), "/stream", "games=true", "legalMoves=true")) {
      socket.next("gameStart");
      assertThat(socket.next("snapshot").at("/game/ply").asInt()).isEqualTo(2);
      Stream.of("gameStart", "yourTurn", "ready").forEach(socket::next);
      assertThat(socket.send(about("move", game, "'move': 'e3',")).next("move").get("legalMoves"))
          .isNotEmpty();
    }
  }

  @Test
  void unsubscribingLeavesTheBoardOnlyIfThePlayerHadComeToItAndAMoveIsStillAnswered() {
    SeatedGame game = ratedGame().play("e2 e8");
    try (StreamClient socket = connected(game.seats().get(0), "games=true")) {
      socket.send(about("unsubscribe", game, "")).next("yourTurn");
      game.get().has("/seats/0/connected", false).has("/seats/0/claimableInMs", "null");
      socket.send(about("subscribe", game, "")).skipTo("turnOver");
      socket.send(about("unsubscribe", game, "")).next("yourTurn");
      game.get().has("/seats/0/claimableInMs", 45_000);

      socket.send(about("move", game, "'move': 'e3',"));
      assertThat(socket.skipTo("move").get("ply").asInt()).isEqualTo(3);
      game.move(1, "e7").is(200);
      socket.next("yourTurn");
    }
  }

  @Test
  void anyoneWatchesSeveralGamesWithoutATokenButCannotMove() {
    List<SeatedGame> games = List.of(ratedGame(), ratedGame());
    try (StreamClient socket = StreamClient.socket(Http.anonymous(), "/stream")) {
      games.forEach(game -> socket.send(about("subscribe", game, "")).next("snapshot"));
      pass(Duration.ofSeconds(11));
      socket.next("ping");

      for (SeatedGame game : games) {
        game.move(0, "e2").is(200);
        assertThat(socket.next("move").get("gameId").asText()).isEqualTo(game.id().toString());
      }
      JsonNode refusal =
          socket.send(about("move", games.get(0), "'move': 'e8', 'ref': 'mine',")).next("error");
      assertThat(Stream.of("code", "ref", "gameId").map(field -> refusal.get(field).asText()))
          .containsExactly("unauthenticated", "mine", games.get(0).id().toString());
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          'type': 'dance'                                              | bad_request | cancelSeek
          'type': 'move', 'move': 'e2'                                 | bad_request | gameId
          'type': 'subscribe'                                          | bad_request | tournamentId
          'type': 'subscribe', 'gameId': 'a', 'tournamentId': 'b'      | bad_request | either
          'type': 'subscribe', 'gameId': 'a', 'page': 1                | bad_request | page
          'type': ' Subscribe ', 'gameId': 'a'                         | not_found   | game
          'type': 'subscribe', 'tournamentId': 'b'                     | not_found   | tournament
          'type': 'unsubscribe', 'game': 'a'                           | bad_request | Unknown
          'type': 'cancelSeek'                                         | bad_request | ticketId
          """)
  void aBadCommandGetsAnErrorThatNamesTheCauseAndRepeatsTheRef(
      String fields, String code, String cause) {
    try (StreamClient socket = connected(otherServices.player())) {
      JsonNode error = socket.send("{'ref': 12, " + fields + "}").next("error");

      assertThat(error.get("code").asText()).isEqualTo(code);
      assertThat(error.get("detail").asText()).contains(cause);
      assertThat(error.get("ref").intValue()).isEqualTo(12);
    }
  }

  @Test
  void aSocketHasALimitedNumberOfSubscriptions() {
    otherServices.fail(MATCHMAKING + "revisions");
    SeatedGame game = ratedGame();
    try (StreamClient socket = StreamClient.socket(Http.anonymous(), "/stream")) {
      List<UUID> ids =
          Stream.generate(UUID::randomUUID).limit(StreamLimits.SUBSCRIPTIONS_PER_STREAM).toList();
      ids.forEach(id -> socket.send("{'type': 'subscribe', 'tournamentId': '" + id + "'}"));
      ids.forEach(id -> socket.next("error"));

      assertThat(socket.send(about("subscribe", game, "")).next("error").get("code").asText())
          .isEqualTo("too_many_streams");
      socket.send("{'type': 'unsubscribe', 'tournamentId': '" + ids.get(0) + "'}");
      socket.send(about("subscribe", game, "")).next("snapshot");
    }
  }

  private Event.PlayersNotified ticket(User user, int version, String status) {
    String message =
        Answer.json("{'type': 'ticket', 'ticket': {'status': '" + status + "', 'waitedMs': 0}}")
            .toString();
    return new Event.PlayersNotified(
        List.of(user.id()), "ticket:1", version, status.equals("searching"), message, clock.now());
  }

  @Test
  void aSeekIsAnsweredOnceInEveryTabAndNeverWithAnOlderStateThanWasTold() {
    User user = otherServices.player();
    otherServices.answer(
        MATCHMAKING + "seeks",
        Json.encode(List.of(new Seek.Answer(ticket(user, 1, "searching"), null))));
    try (StreamClient socket = connected(user);
        StreamClient tab = connected(user)) {
      socket.send("{'type': 'seek'}").next("ticket");
      tab.next("ticket");

      events.deliver(ticket(user, 1, "searching"), ticket(user, 2, "matched"));
      assertThat(tab.next("ticket").at("/ticket/status").asText()).isEqualTo("matched");
      socket.next("ticket");
      assertThat(socket.send("{'type': 'seek'}").next("ticket").at("/ticket/status").asText())
          .isEqualTo("matched");

      otherServices.fail(MATCHMAKING + "seeks");
      assertThat(socket.send("{'type': 'seek'}").next("error").get("code").asText())
          .isEqualTo("unavailable");
    }
  }

  private void standingsAre(UUID tournament, int version, User player) {
    otherServices.answer(
        MATCHMAKING + "standings",
        Json.encode(
            new StandingsQuery.Answer(
                "" + version,
                Map.of(0, "{\"type\":\"standings\",\"version\":" + version + "}"),
                Map.of(player.id(), new StandingsQuery.Own("{\"own\":1}", "0 0")),
                "{\"own\":null}")));
    otherServices.answer(MATCHMAKING + "revisions", Json.encode(Map.of(tournament, "" + version)));
  }

  @Test
  void standingsAreSentWhenTheyChangeAndTheirSubscribersAreToldWhenTheyCannotBe() {
    UUID id = UUID.randomUUID();
    User player = otherServices.player();
    String subscribe = "{'type': 'subscribe', 'tournamentId': '" + id + "'}";
    standingsAre(id, 1, player);
    try (StreamClient socket = connected(player);
        StreamClient spectator = StreamClient.socket(Http.anonymous(), "/stream")) {
      assertThat(socket.send(subscribe).next("standings").get("own").asInt()).isEqualTo(1);
      assertThat(spectator.send(subscribe).next("standings").get("own").isNull()).isTrue();

      standingsAre(id, 2, player);
      pass(Duration.ofSeconds(1));
      assertThat(socket.next("standings").get("version").asInt()).isEqualTo(2);

      otherServices.fail(MATCHMAKING + "revisions");
      pass(Duration.ofSeconds(3));
      assertThat(socket.next("error").get("tournamentId").asText()).isEqualTo(id.toString());
      standingsAre(id, 2, player);
      socket.next("standings");

      otherServices.answer(MATCHMAKING + "revisions", "{}");
      pass(Duration.ofSeconds(1));
      assertThat(socket.next("error").get("code").asText()).isEqualTo("not_found");
    }
  }
}
