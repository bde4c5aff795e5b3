package org.quoridor.matchmaking.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import io.vertx.core.json.Json;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.StandingsQuery;
import org.quoridor.testing.Answer;
import org.quoridor.testing.User;

/** What game-service is given for its sockets' standings. */
@QuarkusTest
class StandingsFeedTest extends TournamentServiceTest {
  private static String ask(String route, Object body) {
    return RestAssured.given()
        .contentType("application/json")
        .body(Json.encode(body))
        .post("/internal/v1/matchmaking/" + route)
        .then()
        .statusCode(200)
        .extract()
        .asString();
  }

  private UUID id() {
    return UUID.fromString(path.substring(path.lastIndexOf('/') + 1));
  }

  private StandingsQuery.Answer standings(User player, String progress) {
    return Json.decodeValue(
        ask("standings", new StandingsQuery(id(), Set.of(0, 1), Map.of(player.id(), progress))),
        StandingsQuery.Answer.class);
  }

  @Test
  void aGamesStartChangesTheRevisionAndOwnPairingsComeOnlyWithAResult() {
    User winner = start("'system': 'arena'", 2).get(0);
    Event.GameProposed game = nextGame();
    StandingsQuery.Answer paired = standings(winner, "");

    events.deliver(starts.of(game.gameId()));
    StandingsQuery.Answer playing = standings(winner, paired.players().get(winner.id()).progress());
    assertThat(playing.revision()).isNotEqualTo(paired.revision());
    assertThat(Answer.parse(playing.pages().get(0)).at("/playing/0/gameId").asText())
        .isEqualTo(game.gameId().toString());
    assertThat(Answer.parse(playing.players().get(winner.id()).fields()).has("ownPairings"))
        .isFalse();

    win(game, winner.id());
    director.round();
    JsonNode own =
        Answer.parse(
            standings(winner, playing.players().get(winner.id()).progress())
                .players()
                .get(winner.id())
                .fields());
    assertThat(
            Stream.of("/entry", "/own/rank", "/ownPairings/0/status")
                .map(field -> own.at(field).asText()))
        .containsExactly("active", "1", "played");
  }

  @Test
  void standingsComeInPagesAndARemovedPlayerIsToldSo() {
    create("'system': 'arena'");
    User removed = join(22).get(0);
    organiser.http().delete(path + "/players/" + removed.name()).is(204);

    StandingsQuery.Answer answer = standings(removed, "");

    assertThat(Answer.parse(answer.pages().get(0)).get("top")).hasSize(20);
    assertThat(Answer.parse(answer.pages().get(1)).get("top").findValuesAsText("rank"))
        .containsExactly("21");
    assertThat(Answer.parse(answer.players().get(removed.id()).fields()))
        .isEqualTo(Answer.json("{'entry': 'removed', 'own': null}"));
    assertThat(Answer.parse(ask("revisions", List.of(id(), UUID.randomUUID()))).fieldNames())
        .toIterable()
        .containsExactly(id().toString());
  }
}
