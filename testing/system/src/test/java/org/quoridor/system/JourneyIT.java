package org.quoridor.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quoridor.testing.Waiting.eventually;

import io.vertx.core.json.JsonObject;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.quoridor.engine.Setup;
import org.quoridor.postgres.Login;
import org.quoridor.postgres.Processes;
import org.quoridor.testing.Answer;
import org.quoridor.testing.Http;
import org.quoridor.testing.StreamClient;
import org.quoridor.workbench.client.ServerStack;

/** What players do, from end to end, through the gateway. */
class JourneyIT {
  static final List<Setup> SETUPS = Setup.ALL;

  private final Server server = Shared.server();

  @ParameterizedTest
  @FieldSource("SETUPS")
  void everySetUpIsPlayedToItsEndInTheQueueAndAtATable(Setup setup) {
    String choices =
        "'mode': '%s', 'size': %d, 'players': %d, "
            .formatted(setup.mode(), setup.size(), setup.players());
    List<Person> players = Stream.generate(server::guest).limit(setup.players()).toList();

    for (Match match :
        List.of(
            server.queue("{" + choices + "'rated': false}", players),
            server.table(choices, players))) {
      Answer end = match.playToTheEnd(new Random(2)).has("/reason", "goal").has("/rated", false);

      String record = match.seat(0).get(match.path() + "/record").response().asString();
      new Answer(
              server
                  .anonymous()
                  .request()
                  .body(JsonObject.of("moves", record).encode())
                  .post("/analysis/position"))
          .has("/position", end.text("/position"))
          .has("/winner", end.text("/winner"));
    }
  }

  @Test
  void aPlayerInAQueueGameFindsItAgainAndCanQueueTheMomentItEnds() {
    Match match = server.ratedGame();
    Http player = match.seat(0);

    player.post("/queue/tickets").isProblem(409, "already_playing").has("/gameId", match.id());
    assertThat(player.get("/games/current").items("/id")).containsExactly(match.id());
    assertThat(player.get("/queue/tickets").items("/gameId")).containsExactly(match.id());

    player.post(match.path() + "/resign").is(200);
    player.delete("/queue/tickets/" + player.post("/queue/tickets").is(201).text("/id")).is(204);
  }

  @Test
  void aSocketThatReconnectsMissesNothingAndItsOpponentSeesItComeAndGo() {
    Match match = server.table("", List.of(server.guest(), server.guest()));
    try (StreamClient opponent = StreamClient.socket(match.seat(1), match.path())) {
      opponent.next("snapshot");
      try (StreamClient first = StreamClient.socket(match.seat(0), match.path())) {
        assertThat(opponent.next("presence").get("connected").asBoolean()).isTrue();
        first.move("e2", 0).skipTo("move");
        opponent.next("move");
      }
      assertThat(opponent.next("presence").get("connected").asBoolean()).isFalse();
      opponent.move("e8", 1).next("move");

      try (StreamClient again = StreamClient.socket(match.seat(0), match.path())) {
        assertThat(again.next("snapshot").at("/game/moves").toString())
            .isEqualTo("[\"e2\",\"e8\"]");
        assertThat(again.move("e2", 0).next("move").get("ply").asInt()).isEqualTo(1);
        match.get().has("/ply", 2);
      }
    }
  }

  @Test
  void aClosedEventStreamEndsItsPlayersPresence() {
    Match match = server.table("", List.of(server.guest(), server.guest()));
    try (StreamClient stream = StreamClient.events(match.seat(0), match.path())) {
      stream.next("snapshot");
      match.get().has("/seats/0/connected", true);
    }
    eventually().untilAsserted(() -> match.get().has("/seats/0/connected", false));
  }

  @Test
  void aGuestWhoRegistersKeepsTheirGamesAndAnErasedPlayersGamesLoseTheirName() {
    Person guest = server.guest();
    Match match = server.table("'seat': 0, ", List.of(guest, server.guest()));
    String password = Login.randomPassword();

    guest
        .http()
        .post("/auth/register", "{'username': 'Вера', 'password': '%s'}".formatted(password))
        .is(201);
    Http vera = server.login("вера", password).http();
    assertThat(vera.get("/games?player=Вера").items("/id")).containsExactly(match.id());
    eventually().untilAsserted(() -> vera.get(match.path()).has("/seats/0/username", "Вера"));

    vera.delete("/auth/account", "{'password': '%s'}".formatted(password)).is(204);
    eventually()
        .untilAsserted(
            () ->
                match
                    .seat(1)
                    .get(match.path())
                    .has("/seats/0/username", "[erased]")
                    .has("/winner", 1));
  }

  @Test
  void theDemoPlaysARatedGame() {
    Processes.Result demo =
        Processes.run(ServerStack.command(Map.of(), "demo", "--url", server.url()), Map.of());

    assertThat(demo.exitCode()).as(demo.output()).isZero();
    assertThat(demo.output())
        .contains(
            "a   b   c", "wins by goal", "1500 -> 1662 (+162)", "1500 -> 1338 (-162)", "rank");
  }
}
