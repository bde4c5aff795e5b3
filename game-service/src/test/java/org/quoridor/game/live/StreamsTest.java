package org.quoridor.game.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quoridor.testing.Waiting.eventually;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.quoridor.game.GameServiceTest;
import org.quoridor.game.SeatedGame;
import org.quoridor.game.hub.Hub;
import org.quoridor.game.hub.StreamLimits;
import org.quoridor.game.hub.Subscriber;
import org.quoridor.platform.replicas.ReplicaChannel;
import org.quoridor.testing.Answer;
import org.quoridor.testing.Http;
import org.quoridor.testing.Race;
import org.quoridor.testing.StreamClient;

@QuarkusTest
class StreamsTest extends GameServiceTest {
  @Inject Hub hub;
  @Inject ReplicaChannel replicas;

  private static StreamClient open(String kind, Http caller, SeatedGame game) {
    return kind.equals("socket")
        ? StreamClient.socket(caller, game.path())
        : StreamClient.events(caller, game.path());
  }

  @ParameterizedTest
  @ValueSource(strings = {"socket", "events"})
  void aSpectatorGetsASnapshotEveryMoveAndTheEnd(String kind) {
    SeatedGame game = ratedGame().play("e2 e8");
    try (StreamClient live = open(kind, Http.anonymous(), game)) {
      assertThat(live.next("snapshot").at("/game/version").asInt()).isEqualTo(3);
      pass(Duration.ofMillis(1500));
      game.play("e3h");

      assertThat(live.next("move"))
          .isEqualTo(
              Answer.json(
                  "{'type':'move','gameId':'%s','version':4,'ply':3,'seat':0,'move':'e3h','turn':1,'clocksMs':[178500,180000]}"
                      .formatted(game.id())));
      game.act(1, "resign");
      live.next("snapshot");
      assertThat(live.next("end").at("/game/reason").asText()).isEqualTo("resignation");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"socket", "events"})
  void anAbortSendsEndAsDoesAGameThatIsOverAndTheStreamClosesLater(String kind) {
    SeatedGame game = ratedGame();
    try (StreamClient early = open(kind, Http.anonymous(), game)) {
      early.next("snapshot");
      game.act(0, "abort");
      assertThat(early.skipTo("end").at("/game/status").asText()).isEqualTo("aborted");
      try (StreamClient late = open(kind, Http.anonymous(), game)) {
        late.next("snapshot");
        late.next("end");
      }

      pass(Duration.ofSeconds(110));
      early.next("ping");
      pass(Duration.ofSeconds(10));
      early.next("closed");
    }
  }

  @Test
  void noMoveIsMissedOrRepeatedByThoseWhoConnectDuringPlay() {
    SeatedGame game = ratedGame();

    List<Integer> ends =
        Race.of(
            9,
            i -> {
              if (i == 0) {
                return Integer.valueOf(game.play(ONE_FROM_THE_GOAL + " e9").get().text("/ply"));
              }
              eventually()
                  .until(
                      () ->
                          sql.number("select length(movers) from games where id = ?", game.id())
                              >= i);
              try (StreamClient live =
                  open(i % 2 == 0 ? "socket" : "events", Http.anonymous(), game)) {
                int ply = live.next("snapshot").at("/game/ply").asInt();
                for (JsonNode message = live.next(); message.has("ply"); message = live.next()) {
                  assertThat(message.get("ply").asInt()).isEqualTo(++ply);
                  assertThat(message.get("version").asInt()).isEqualTo(ply + 1);
                }
                return ply;
              }
            });

    assertThat(ends).containsOnly(15);
  }

  @Test
  void aMoveThatWasStoredWithoutBeingAnnouncedArrivesAfterTheGap() {
    SeatedGame game = ratedGame();
    try (StreamClient live =
        StreamClient.socket(Http.anonymous(), game.path(), "legalMoves=true")) {
      live.next("snapshot");

      sql.run(
          "update games set version = 2, moves = 'e2', movers = '0', move_clocks = '{180000}',"
              + " position = ' /  / e2 e9 / 10 10 / 2' where id = ?",
          game.id());

      replicas.reportGap();

      assertThat(live.next("move").get("legalMoves")).hasSize(131);
    }
  }

  @Test
  void aBoxedInPawnsPassIsAMessageOfItsOwn() {
    SeatedGame game =
        solo(
            "{'opponent': 'local', 'players': 4, 'position': 'a8c1e1g1c3 / / e5 a9 b9 c9 / 5 0 5 5"
                + " / 1'}");
    try (StreamClient live = StreamClient.socket(game.seat(0), game.path())) {
      live.next("snapshot");

      assertThat(live.move("e6", 0).next("move").get("turn").asInt()).isEqualTo(1);
      assertThat(live.next("move").toString())
          .contains("\"ply\":2,\"seat\":1,\"move\":\"pass\",\"turn\":2");
      assertThat(
              sql.exists(
                  "select from games where id = ? and moves = 'e6 pass' and movers = '01' and"
                      + " version = 3",
                  game.id()))
          .isTrue();
    }
  }

  @Test
  void aReaderWhoFallsFarBehindIsDroppedAndDelaysNobody() throws IOException {
    SeatedGame game = ratedGame();
    try (RawSocket slow = new RawSocket(game.seat(1), game.path());
        StreamClient quick = StreamClient.socket(game.seat(0), game.path())) {
      slow.awaitPing();
      quick.next("snapshot");
      Subscriber watcher =
          hub.topic(GameTopic.class, game.id()).orElseThrow().subscribers().keySet().stream()
              .filter(it -> it.player().equals(Optional.of(game.seats().get(1).id())))
              .findFirst()
              .orElseThrow();

      eventually()
          .until(
              () -> {
                IntStream.range(0, 50).forEach(i -> watcher.send("x".repeat(8000)));
                return watcher.isClosed();
              });

      assertThat(quick.move("e2", 0).next("move").get("ply").asInt()).isEqualTo(1);
    }
  }

  @Test
  void aRefusalComesBeforeTheUpgradeAsAProblem() {
    SeatedGame game = ratedGame();

    Http.anonymous().get("/games/nothing/events").isProblem(404, "not_found");
    Http.anonymous().get(game.path() + "/socket").isProblem(400, "bad_request", "WebSocket");
    Http.as("nonsense").get(game.path() + "/events").isProblem(401, "invalid_token");
  }

  @Test
  void aPlayersStreamsAreLimited() {
    SeatedGame game = ratedGame();
    List<StreamClient> open =
        Stream.generate(() -> StreamClient.socket(game.seat(0), game.path()))
            .limit(StreamLimits.PER_PLAYER)
            .toList();
    try {
      game.seat(0).get(game.path() + "/events").isProblem(429, "too_many_streams");
    } finally {
      open.forEach(StreamClient::close);
    }
  }

  @Test
  void everyoneInAnAudienceTooLargeForOneSliceGetsEveryMoveInOrder() {
    SeatedGame game = ratedGame();
    List<StreamClient> audience =
        Stream.generate(() -> open("socket", Http.anonymous(), game)).limit(60).toList();
    try {
      audience.forEach(live -> live.next("snapshot"));
      game.play("e2 e8 e3 e7");
      for (StreamClient live : audience) {
        assertThat(Stream.generate(() -> live.next("move").get("move").asText()).limit(4))
            .containsExactly("e2", "e8", "e3", "e7");
      }
    } finally {
      audience.forEach(StreamClient::close);
    }
  }
}
