package org.quoridor.game.start;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quoridor.testing.Waiting.eventually;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Player;
import org.quoridor.game.GameLimit;
import org.quoridor.game.GameServiceTest;
import org.quoridor.game.SeatedGame;
import org.quoridor.platform.api.RateLimiter;
import org.quoridor.testing.Answer;
import org.quoridor.testing.Http;
import org.quoridor.testing.Race;
import org.quoridor.testing.User;

@QuarkusTest
class ImportTest extends GameServiceTest {
  private static final String NAMED =
      """
      [Event "The \\"Spring\\" cup"]
      [White "Ann"]
      [Black "Боря"]
      [Date "2024.03.12"]
      1. e2 e8 0-1
      """;

  @Inject RateLimiter limiter;

  private static Answer send(Http caller, Map<String, Object> body) {
    return new Answer(
        caller
            .request()
            .contentType("application/json; charset=UTF-8")
            .body(body)
            .post("/games/import"));
  }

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

  @Test
  void aFaultIsPlacedByItsLineAndItsNumberWhateverTheAdvice() {
    read("'moves': '1. e2 e8 2. e3 e7 3. e4 e6 4. a1h E1'")
        .isProblem(422, "illegal_step", "line 4")
        .has("/moveNumber", 8)
        .has("/line", 4)
        .has("/move", "E1");
    read("'moves': 'E8 E2 E4 h C6 v'").has("/notation", "qtp").has("/moveNumber", 1);
    read("'moves': 'e8 e2 e4h'").has("/notation", "firstPlayerOnTop").has("/otherNotation", "qtp");
    read("'moves': '1. e2 e88'").isProblem(400, "bad_notation").has("/moveNumber", 2);
    read("'moves': 'Dear Ann'").isProblem(400, "bad_notation").has("/rule", "not_a_record");
  }

  @Test
  void theNamesTitleAndDateAreKeptAndSurviveADownload() {
    User user = otherServices.player();
    Answer game =
        send(user.http(), Map.of("moves", NAMED)).is(201).has("/importerId", "" + user.id());
    String path = "/games/" + game.text("/id");

    Answer stored =
        Http.anonymous()
            .get(path)
            .has("/playedOn", "2024-03-12")
            .has("/seats/0/name", "Ann")
            .has("/seats/1/name", "Боря")
            .has("/seats/0/playerId", "null")
            .has("/seats/1/username", "null")
            .has("/importerId", "null");
    assertThat(stored.text("/title")).isEqualTo("The \"Spring\" cup");
    String record = Http.anonymous().get(path + "/record").response().asString();
    send(user.http(), Map.of("moves", record)).has("/id", game.text("/id"));
  }

  @Test
  void theImporterHasOnlyTheSeatThatTheyPlayed() {
    User user = otherServices.player();
    Answer game =
        send(user.http(), Map.of("moves", NAMED, "seat", 1, "title", " My\nwin "))
            .has("/title", "My win")
            .has("/seats/0/playerId", "null")
            .has("/seats/1/username", user.name());
    String games = "/games?player=" + user.id();

    assertThat(user.http().get(games + "&result=win").items("/id"))
        .containsExactly(game.text("/id"));
    assertThat(user.http().get(games + "&result=loss").items("/id")).isEmpty();
    send(user.http(), Map.of("moves", NAMED, "seat", 2)).isProblem(400, "bad_request", "0 to 1");
    send(user.http(), Map.of("moves", NAMED, "title", "x".repeat(101)))
        .isProblem(400, "bad_request", "100");
  }

  @Test
  void onlyItsImporterDeletesAnImportAndThenNothingOfItIsLeft() {
    User user = otherServices.guest();
    Map<String, Object> body = Map.of("moves", ONE_FROM_THE_GOAL, "seat", 1);
    String id = send(user.http(), body).text("/id");
    String path = "/games/" + id;
    user.http().get(path + "/review").is(200);
    SeatedGame played = ratedGame();

    otherServices.player().http().delete(path).isProblem(403, "not_seated");
    played.seats().get(0).http().delete(played.path()).isProblem(409, "wrong_state");
    user.http().delete(path).is(204);

    for (String part : List.of("", "/record", "/review", "/events")) {
      user.http().get(path + part).isProblem(404, "not_found");
    }
    user.http().delete(path).isProblem(404, "not_found");
    assertThat(user.http().get("/games?player=" + user.id()).items("/id")).isEmpty();
    assertThat(sql.exists("select from reviews where game_id = ?", UUID.fromString(id))).isFalse();
    assertThat(send(user.http(), body).is(201).text("/id")).isNotEqualTo(id);
  }

  @Test
  void aGuestKeepsFiftyImportsEvenIfTheyComeAtOnce() {
    Http guest = otherServices.guest().http();
    int limit = ImportService.MAX_PER_GUEST;
    List<String> kept =
        IntStream.range(2, limit)
            .mapToObj(
                it -> send(guest, Map.of("moves", "e2", "title", "" + it)).is(201).text("/id"))
            .toList();

    assertThat(Race.of(4, it -> send(guest, Map.of("moves", "e2", "title", "late " + it))))
        .extracting(Answer::status)
        .containsExactlyInAnyOrder(201, 201, 429, 429);
    send(guest, Map.of("moves", "d1")).isProblem(429, "too_many_imports").has("/limit", limit);
    send(guest, Map.of("moves", "e2", "title", "2")).is(201);
    guest.delete("/games/" + kept.get(0)).is(204);
    send(guest, Map.of("moves", "d1")).is(201);
  }

  @Test
  void newGuestsDoNotRenewAnAddressesDailyImports() {
    Http first = otherServices.guest().http();
    for (int used = 1; used < GameLimit.IMPORTS_BY_ADDRESS.rate().count(); used++) {
      limiter.consume(GameLimit.IMPORTS_BY_ADDRESS, first.address());
    }

    send(first, Map.of("moves", "e2")).is(201);
    send(new Http(otherServices.guest().token(), first.address(), null), Map.of("moves", "e2"))
        .isProblem(429, "rate_limited", "imports");
  }

  @Test
  void erasureRemovesTheNamesAndTitlesOfImports() {
    User user = otherServices.player();
    String path = "/games/" + send(user.http(), Map.of("moves", NAMED)).text("/id");

    events.deliver(new Event.PlayerChanged(user.withStatus(Player.Status.ERASED)));

    for (String part : List.of("", "/record")) {
      assertThat(Http.anonymous().get(path + part).is(200).response().asString())
          .doesNotContain("Ann", "Боря", "Spring", "2024-03-12", user.name());
    }
  }
}
