package org.quoridor.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quoridor.testing.Waiting.eventually;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.quoridor.gateway.Service;
import org.quoridor.testing.Answer;
import org.quoridor.testing.Http;
import org.quoridor.testing.Race;
import org.quoridor.testing.StreamClient;

/** Two of each service, with their traces sent to a collector of the test's own. */
class ReplicasIT {
  private static final StringBuffer SPANS = new StringBuffer();
  private static HttpServer collector;
  private static Server server;

  @BeforeAll
  static void start() throws IOException {
    collector = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    collector.createContext(
        "/",
        exchange -> {
          try (exchange) {
            SPANS.append(
                new String(exchange.getRequestBody().readAllBytes(), StandardCharsets.ISO_8859_1));
            exchange.sendResponseHeaders(200, -1);
          }
        });
    collector.start();
    server =
        new Server(
            Map.of(
                "QUARKUS_SHUTDOWN_DELAY",
                "5s",
                "QUARKUS_OTEL_SDK_DISABLED",
                "false",
                "QUARKUS_OTEL_EXPORTER_OTLP_PROTOCOL",
                "http/protobuf",
                "QUARKUS_OTEL_BSP_SCHEDULE_DELAY",
                "500ms",
                "QUARKUS_OTEL_EXPORTER_OTLP_ENDPOINT",
                "http://127.0.0.1:" + collector.getAddress().getPort()),
            2);
    server.stack().start();
  }

  @AfterAll
  static void stop() {
    server.close();
    collector.stop(0);
  }

  private static Http at(Http caller, Service service, int replica) {
    return caller.at(server.stack().replicasOf(service).get(replica));
  }

  @Test
  void playersOnDifferentReplicasSeeEachOtherAndPlayOnWhenOneIsKilled() {
    Match match = server.ratedGame();
    try (StreamClient first =
            StreamClient.socket(at(match.seat(0), Service.GAME, 0), match.path());
        StreamClient second =
            StreamClient.socket(at(match.seat(1), Service.GAME, 1), match.path())) {
      first.next("snapshot");
      second.next("snapshot");
      first.move("e2", 0).next("move");
      assertThat(second.next("move").get("move").asText()).isEqualTo("e2");
      second.move("e8", 1).next("move");
      assertThat(first.next("move").get("move").asText()).isEqualTo("e8");

      Stream.of(Service.values())
          .forEach(service -> server.stack().process(service.toString()).destroyForcibly());

      first.skipTo("closed");
      eventually()
          .untilAsserted(
              () ->
                  match
                      .seat(0)
                      .post(match.path() + "/moves", "{'move': 'e3', 'ply': 2}")
                      .is(200)
                      .has("/paused", false));
      assertThat(second.next("move").get("move").asText()).isEqualTo("e3");
      eventually()
          .untilAsserted(
              () -> match.get().has("/seats/0/connected", false).has("/seats/1/connected", true));
      match.playToTheEnd(new Random(6));
      server.awaitRated(match.seats().get(0), 1);
    }
    server.stack().awaitReady();
  }

  @Test
  void aReplicaThatIsToldToStopSaysThatItIsNotReadyAndServesMeanwhile() {
    Http stopping = at(server.guest().http(), Service.MATCHMAKING, 0);
    ProcessHandle process = server.stack().process(Service.MATCHMAKING.toString());

    process.destroy();

    eventually().untilAsserted(() -> stopping.getRaw("/q/health/ready").is(503));
    stopping.get("/queue").is(200);
    process.onExit().join();
    server.stack().awaitReady();
  }

  @Test
  void playersOnDifferentReplicasAreToldOfOneGameFromCrossedChallenges() {
    List<Person> players = List.of(server.register(), server.register());
    try (StreamClient one =
            StreamClient.socket(at(players.get(0).http(), Service.GAME, 0), "/stream");
        StreamClient other =
            StreamClient.events(at(players.get(1).http(), Service.GAME, 1), "/stream")) {
      List<StreamClient> streams = List.of(one, other);
      streams.forEach(stream -> stream.next("ready"));
      List<String> ids =
          Race.of(
              2,
              side ->
                  at(players.get(side).http(), Service.MATCHMAKING, side)
                      .post(
                          "/challenges",
                          "{'rated': true, 'username': '" + players.get(1 - side).name() + "'}")
                      .is(201)
                      .text("/id"));
      String game =
          players
              .get(0)
              .http()
              .get("/challenges/" + ids.get(0) + "?waitSeconds=30")
              .text("/gameId");

      assertThat(ids.get(1)).isEqualTo(ids.get(0));
      streams.forEach(
          stream -> assertThat(stream.skipTo("gameStart").at("/game/id").asText()).isEqualTo(game));
      Match match = Match.of(game, players);
      int second = players.indexOf(match.seats().get(1));
      at(match.seat(0), Service.GAME, 1 - second)
          .post(match.path() + "/moves", "{'move': 'e2'}")
          .is(200);
      streams.get(second).skipTo("yourTurn");
      server
          .anonymous()
          .get("/presence?players=" + players.get(1).name())
          .has("/items/0/online", true)
          .has("/items/0/playing", true);
      match.seat(1).post(match.path() + "/resign").is(200);
      streams.forEach(
          stream -> assertThat(stream.skipTo("rating").get("before").asInt()).isEqualTo(1500));
    }
  }

  @Test
  void playersWhoseOneSocketsAreOnDifferentReplicasPlayARatedGame() {
    List<Person> players = List.of(server.register(), server.register());
    try (SocketPlayer one =
            SocketPlayer.connect(players.get(0), at(players.get(0).http(), Service.GAME, 0));
        SocketPlayer other =
            SocketPlayer.connect(players.get(1), at(players.get(1).http(), Service.GAME, 1))) {
      SocketPlayer.playRatedGame(one, other);
    }
  }

  @Test
  void twoDirectorsPairEachRoundOnce() {
    server.playSwiss();
  }

  @Test
  void noTicketIsMatchedTwice() {
    List<Person> players = Stream.generate(server::guest).limit(20).toList();

    List<String> games =
        Race.of(
            2 * players.size(),
            tab -> {
              Http player = at(players.get(tab / 2).http(), Service.MATCHMAKING, tab % 2);
              Answer ticket =
                  eventually()
                      .until(
                          () -> player.post("/queue/tickets", "{'mode': 'race'}"),
                          answer -> answer.status() != 503);
              return ticket.status() == 409
                  ? ticket.text("/gameId")
                  : eventually()
                      .until(
                          () ->
                              player
                                  .get("/queue/tickets/" + ticket.text("/id") + "?waitSeconds=30")
                                  .text("/gameId"),
                          game -> game.length() > "null".length());
            });

    assertThat(
            games.stream()
                .collect(Collectors.groupingBy(game -> game, Collectors.counting()))
                .values())
        .hasSize(10)
        .containsOnly(4L);
  }

  @Test
  void noGameIsFlaggedTwiceAndNoBotMovesTwice() {
    Person player = server.guest();
    List<String> games =
        Race.of(
            10,
            number -> {
              Http caller = at(player.http(), Service.GAME, number % 2);
              String game =
                  "/games/"
                      + caller
                          .post(
                              "/games",
                              "{'opponent': 'bot', 'level': 6, 'seat': 0, 'clock':"
                                  + " {'initialSeconds': 5}}")
                          .is(201)
                          .text("/id");
              caller.post(game + "/moves", "{'move': 'e2'}").is(200);
              return game;
            });

    for (String game : games) {
      eventually()
          .untilAsserted(
              () ->
                  player
                      .http()
                      .get(game)
                      .has("/reason", "timeout")
                      .has("/winner", 1)
                      .has("/ply", 2)
                      .has("/version", 4));
    }
  }

  @Test
  void aTraceFollowsAGameFromItsTicketToItsRating() {
    List<Person> players = List.of(server.register(), server.register());
    String trace = "0123456789abcdef0123456789abcdef";
    players.forEach(
        player ->
            new Answer(
                    player
                        .http()
                        .request()
                        .header("traceparent", "00-" + trace + "-0123456789abcdef-01")
                        .post("/queue/tickets"))
                .is(201));
    String game =
        eventually()
            .until(
                () -> players.get(0).http().get("/games/current").items("/id"),
                ids -> !ids.isEmpty())
            .get(0);
    players.get(0).http().post("/games/" + game + "/resign").is(200);

    // In OTLP a span's name follows its trace's id, after its own and its parent's.
    String id =
        Pattern.quote(new String(HexFormat.of().parseHex(trace), StandardCharsets.ISO_8859_1));
    for (String span :
        List.of(
            "pair",
            "handle GameProposed",
            "end game",
            "handle GameEnded",
            "handle RatingChanged")) {
      eventually()
          .alias(span)
          .until(
              () ->
                  Pattern.compile("(?s)" + id + ".{0,30}" + span).matcher(SPANS.toString()).find());
    }
  }
}
