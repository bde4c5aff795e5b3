package org.quoridor.matchmaking.queue;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import io.vertx.core.json.Json;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.quoridor.contracts.Seek;
import org.quoridor.testing.Answer;
import org.quoridor.testing.User;

/** The seeks that game-service passes on from its sockets. */
@QuarkusTest
class SocketSeekTest extends QueueServiceTest {
  /** Each ticket's status, or the refusal's code. */
  private static List<String> outcomes(Seek... seeks) {
    return RestAssured.given()
        .contentType("application/json")
        .body(Json.encode(seeks))
        .post("/internal/v1/matchmaking/seeks")
        .then()
        .statusCode(200)
        .extract()
        .as(JsonNode.class)
        .valueStream()
        .map(
            answer ->
                answer.get("ticket").isNull()
                    ? Answer.parse(answer.get("problem").asText()).get("code").asText()
                    : Answer.parse(answer.at("/ticket/message").asText())
                        .at("/ticket/status")
                        .asText())
        .toList();
  }

  private static Seek seek(User user, String request) {
    return new Seek(user.token(), request.replace('\'', '"'), null, null);
  }

  @Test
  void eachOfAGroupGetsItsOwnAnswer() {
    User ada = otherServices.player();
    User leaver = otherServices.player();
    String held = join(leaver).is(201).text("/id");

    assertThat(
            outcomes(
                seek(ada, "{}"),
                seek(ada, "{}"),
                seek(otherServices.player(), "{'colour': 'red'}"),
                seek(otherServices.guest(), "{'rated': true}"),
                new Seek("forged", "{}", null, null),
                new Seek(ada.token(), null, held, null),
                seek(leaver, "{}"),
                new Seek(leaver.token(), null, held, null),
                seek(otherServices.player(), "{}")))
        .containsExactly(
            "searching",
            "searching",
            "bad_request",
            "not_ratable",
            "invalid_token",
            "not_found",
            "searching",
            "cancelled",
            "searching");
    assertThat(proposals()).hasSize(1);
    assertThat(sql.number("select count(*) from tickets")).isEqualTo(3);
  }

  @Test
  void gameServiceIsNotAskedAboutAGameThatItSaysIsOver() {
    User ada = otherServices.player();
    User omid = otherServices.player();
    outcomes(seek(ada, "{}"), seek(omid, "{}"));
    UUID game = lastProposal().gameId();
    events.deliver(starts.of(game));
    otherServices.fail(QUEUE_GAME);

    assertThat(
            outcomes(
                new Seek(ada.token(), "{}", null, game),
                new Seek(omid.token(), "{}", null, UUID.randomUUID())))
        .containsExactly("searching", "unavailable");
  }
}
