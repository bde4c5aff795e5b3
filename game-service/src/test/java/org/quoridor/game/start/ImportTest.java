package org.quoridor.game.start;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quoridor.testing.Waiting.eventually;

import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.quoridor.game.GameServiceTest;
import org.quoridor.game.SeatedGame;
import org.quoridor.testing.Answer;
import org.quoridor.testing.Http;
import org.quoridor.testing.User;

@QuarkusTest
class ImportTest extends GameServiceTest {
  private static Answer read(String fields) {
    return Http.anonymous().post("/analysis/position", "{" + fields + "}");
  }

  @Test
  void aRefusalNamesTheNotationInWhichTheGameIsLegal() {
    read("'moves': 'e8 e2 e7 e3'")
        .isProblem(422, "illegal_step", "Move 1", "firstPlayerOnTop")
        .has("/notation", "firstPlayerOnTop");
    read("'moves': 'e8 e2 e7 e3', 'notation': 'firstPlayerOnTop'")
        .has("/moves", "['e2','e8','e3','e7']");
    read("'moves': 'e2 e8 e2h e7 e3'").isProblem(422, "illegal_step", "Move 5", "wallsFromAbove");
    read("'position': 'e9 / / e1 e9 / 9 10 / 1'")
        .isProblem(422, "illegal_position", "wallsFromAbove");
    read("'moves': 'e2', 'notation': 'firstPlayerOnTop'")
        .isProblem(422, "illegal_step", "in standard notation e8", "notation standard");
    assertThat(read("'moves': 'e5'").isProblem(422, "illegal_step").text("/detail"))
        .doesNotContain("notation");
    read("'notation': 'chess'").isProblem(400, "bad_request", "wallsFromAbove");
  }

  @Test
  void whatIsLegalAsWrittenIsNeverReadAnotherWay() {
    read("'moves': 'e7h'").has("/moves", "['e7h']");
    read("'moves': 'e7h', 'notation': 'wallsFromAbove'").has("/moves", "['e6h']");
  }

  @Test
  void anImportedGameIsPrivateUnratedStoredOnceAndCanBeReviewed() {
    User user = otherServices.guest();
    String record = "{'moves': '1. e2 e8 2. e3!? hd6 1-0'}";
    Answer game =
        user.http()
            .post("/games/import", record)
            .is(201)
            .has("/kind", "import")
            .has("/rated", false)
            .has("/status", "finished")
            .has("/winner", 0)
            .has("/moves", "['e2','e8','e3','d6h']");
    String path = "/games/" + game.text("/id");

    user.http().post("/games/import", record).has("/id", game.text("/id"));
    assertThat(user.http().get("/games?player=" + user.id()).items("/id"))
        .containsExactly(game.text("/id"));
    assertThat(Http.anonymous().get("/games?player=" + user.id()).items("/id")).isEmpty();
    assertThat(user.http().get("/games/current").items("/id")).isEmpty();
    user.http().post(path + "/rematch").isProblem(409, "wrong_state");
    eventually().until(() -> user.http().get(path + "/review").text("/status").equals("ready"));
  }

  @Test
  void theEndingComesFromTheMovesThenFromTheRecordAndOtherwiseThereIsNoWinner() {
    Http user = otherServices.player().http();
    user.post("/games/import", "{'moves': '%s e9 0-1'}".formatted(ONE_FROM_THE_GOAL))
        .has("/reason", "goal")
        .has("/winner", 0);
    user.post("/games/import", "{'moves': 'e2 e8'}").has("/status", "aborted").has("/ply", 2);
    user.post("/games/import", "{'players': 3, 'moves': 'e2 out2 e8 out1'}").has("/winner", 2);
    user.post("/games/import", "{'moves': '1-0'}")
        .isProblem(400, "bad_request", "at least one move");

    SeatedGame played = ratedGame().play("e2 e8 e3");
    passAndJudge(Duration.ofMinutes(4));
    String record = Http.anonymous().get(played.path() + "/record").response().asString();
    new Answer(user.request().body(Map.of("moves", record)).post("/games/import"))
        .has("/reason", "timeout")
        .has("/winner", 0)
        .has("/ply", 3);
  }
}
