package org.quoridor.game.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quoridor.testing.Waiting.eventually;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.quoridor.game.GameLimit;
import org.quoridor.game.GameServiceTest;
import org.quoridor.game.SeatedGame;
import org.quoridor.game.bot.SearchPool;
import org.quoridor.testing.Answer;
import org.quoridor.testing.Http;
import org.quoridor.testing.Race;

@QuarkusTest
class AnalysisTest extends GameServiceTest {
  @Inject SearchPool pool;

  private static Answer analyse(String body) {
    return Http.anonymous().post("/analysis/position", body);
  }

  private static Answer awaitReview(SeatedGame game) {
    return eventually()
        .until(
            () -> Http.anonymous().get(game.path() + "/review").is(200),
            review -> review.text("/status").equals("ready"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"['e2', 'e8', 'e3h']", "'1. e2 e8 2. e3h'", "'\\ufeffE2,e8\\r\\nе۳h'"})
  void aMoveListIsReadAsPeopleWriteIt(String moves) {
    analyse("{'moves': " + moves + "}")
        .has("/position", "e3 /  / e2 e8 / 9 10 / 2")
        .has("/turn", 1)
        .has("/distances", "[8,8]")
        .has("/winner", "null");
  }

  @Test
  void anIllegalMoveInAListIsNamedWithItsPlace() {
    analyse("{'moves': 'e2 e8 e5'}").isProblem(422, "illegal_step", "Move 3", "e5");
    assertThat(analyse("").json().get("legalMoves")).hasSize(131);
  }

  @Test
  void theBestMoveWinsInOne() {
    Answer best =
        otherServices
            .guest()
            .http()
            .post("/analysis/best-move", "{'moves': '" + ONE_FROM_THE_GOAL + "', 'timeMs': 100}");

    best.is(200).has("/move", "e9").has("/line/0", "e9");
    assertThat(best.json().get("score").asDouble()).isPositive();
  }

  @Test
  void aSearchIsCappedAndNeedsAPositionWithAMove() {
    Http caller = otherServices.guest().http();

    caller.post("/analysis/best-move", "{'timeMs': 5001}").isProblem(400, "bad_request", "timeMs");
    caller
        .post("/analysis/best-move", "{'moves': '" + ONE_FROM_THE_GOAL + " e9'}")
        .isProblem(409, "game_over");
  }

  @ParameterizedTest
  @CsvSource({"SEARCHES_BY_PLAYER, 501", "QUICK_SEARCHES_BY_PLAYER, 500"})
  void searchesAreRateLimitedByTheirTime(GameLimit limit, int timeMs) {
    Http caller = otherServices.guest().http();
    String request = "{'level': 1, 'timeMs': " + timeMs + "}";
    for (int i = 0; i < limit.rate().count(); i++) {
      caller.post("/analysis/best-move", request).is(200);
    }
    caller.post("/analysis/best-move", request).isProblem(429, "rate_limited");
  }

  @Test
  void aFullPoolAnswers503() {
    CompletableFuture<Boolean> release = new CompletableFuture<>();
    CountDownLatch busy = new CountDownLatch(pool.threads());
    for (int i = 0; i < pool.threads(); i++) {
      pool.think(
          Duration.ZERO,
          Duration.ZERO,
          (thinker, timeUp) -> {
            busy.countDown();
            return release.join();
          });
    }
    eventually().until(() -> busy.getCount() == 0);

    List<Answer> answers =
        Race.of(
            BestMoveService.SEARCHES_PER_THREAD * pool.threads() + 1,
            i -> {
              Answer answer =
                  otherServices.guest().http().post("/analysis/best-move", "{'level': 1}");
              release.complete(true);
              return answer;
            });

    assertThat(answers.stream().filter(answer -> answer.status() != 200))
        .singleElement()
        .satisfies(answer -> answer.isProblem(503, "engine_busy"));
  }

  @Test
  void aPlayerInARatedGameGetsNoEngineHelp() {
    SeatedGame game = ratedGame();
    SeatedGame copy = solo("{'opponent': 'local'}").play("e2");
    copy.act(0, "resign");

    game.seat(0).post("/analysis/best-move", "{'level': 1}").isProblem(403, "engine_help_refused");
    game.seat(0).get(copy.path() + "/review").isProblem(403, "engine_help_refused");
    Http.anonymous().get(game.path() + "/review").isProblem(409, "game_not_over");
    game.act(0, "resign");
    game.seat(0).post("/analysis/best-move", "{'level': 1}").is(200);
  }

  @Test
  void aReviewFindsTheBlunderAndIsStored() {
    SeatedGame game =
        solo("{'opponent': 'local', 'position': ' / / e8 d2 / 10 10 / 1'}").play("e7 d1");

    Http.anonymous().get(game.path() + "/review").has("/movesTotal", 2);
    awaitReview(game)
        .has("/movesDone", 2)
        .has("/moves/0/move", "e7")
        .has("/moves/0/best", "e9")
        .has("/moves/0/label", "blunder")
        .has("/moves/0/distances", "[2,1]")
        .has("/moves/1/label", "best")
        .has("/moves/1/ply", 2);

    sql.run(
        "update reviews set moves[2] = replace(moves[2], 'd1', 'stored') where game_id = ?",
        game.id());
    Http.anonymous().get(game.path() + "/review").has("/moves/1/move", "stored");
  }

  @Test
  void aReviewThatWasCutOffIsTakenUpWhereItStood() {
    SeatedGame game = table(3, "").play("e2 b5");
    game.act(2, "resign");
    game.play("e3").act(0, "resign");
    sql.run(
        "insert into reviews values (?, now(), ?, array['{\"ply\": 1, \"move\": \"kept\"}'],"
            + " false)",
        game.id(),
        clock.now().plusSeconds(5));
    Http.anonymous()
        .get(game.path() + "/review")
        .has("/status", "pending")
        .has("/movesDone", 1)
        .has("/moves", "[]");

    pass(Duration.ofSeconds(5));

    awaitReview(game)
        .has("/moves/0/move", "kept")
        .has("/moves/2/move", "e3")
        .has("/moves/2/distances/2", "null");
  }

  private SeatedGame longGame(int plies) {
    SeatedGame game = shuffledFor(plies);
    game.act(0, "resign").is(200);
    return game;
  }

  @Test
  void longReviewsNeitherHoldUpNorShutOutAShortOne() {
    List<SeatedGame> longGames =
        Stream.generate(() -> longGame(ReviewQueue.LONG_GAME_PLIES + 1))
            .limit(ReviewQueue.LONG.total() + 1)
            .toList();
    SeatedGame brief = longGame(2);
    try {
      assertThat(
              longGames.stream()
                  .map(game -> Http.anonymous().get(game.path() + "/review").status()))
          .containsOnlyOnce(503)
          .endsWith(503);

      awaitReview(brief);
      Http.anonymous().get(longGames.get(0).path() + "/review").has("/status", "pending");
    } finally {
      sql.run("delete from reviews where not ready");
    }
  }

  @Test
  void oneAskerGetsOnlyTheirShareOfLongReviewsAndIsForgottenOnceOneIsReady() {
    Http asker = Http.anonymous();
    List<SeatedGame> games =
        Stream.generate(() -> longGame(ReviewQueue.LONG_GAME_PLIES + 1)).limit(3).toList();
    SeatedGame brief = longGame(2);
    try {
      games.subList(0, 2).forEach(game -> asker.get(game.path() + "/review").is(200));
      asker
          .get(games.get(2).path() + "/review")
          .isProblem(503, "engine_busy", "You have 2 reviews of long games");
      Http.anonymous().get(games.get(2).path() + "/review").is(200);

      awaitReview(brief);
      assertThat(sql.exists("select from reviews where game_id = ? and address = ''", brief.id()))
          .isTrue();
    } finally {
      sql.run("delete from reviews where not ready");
    }
  }

  @Test
  void theBestLinesStartWithDifferentMovesInOrderOfScore() {
    Http caller = otherServices.player().http();
    Answer answer =
        caller
            .post(
                "/analysis/best-move",
                "{'position': '/ / e7 a2 / 1 0 / 1', 'level': 4, 'timeMs': 5000, 'lines': 3}")
            .has("/move", "a1h")
            .has("/lines/0/score", 30.0)
            .has("/lines/1/score", -30.0);
    assertThat(answer.json().get("lines").findValuesAsText("move"))
        .hasSize(3)
        .doesNotHaveDuplicates();
    assertThat(
            caller
                .post("/analysis/best-move", "{'position': '/ / a1 e9 / 0 0 / 1', 'lines': 3}")
                .json()
                .get("lines"))
        .hasSize(2);
  }

  @Test
  void theLastMoveIsJudgedExceptDuringARatedGame() {
    String request = "{'position': '/ / e7 a2 / 1 0 / 1', 'moves': '%s'}";
    Http caller = otherServices.player().http();
    caller
        .post("/analysis/last-move", request.formatted("E8"))
        .has("/move", "e8")
        .has("/label", "blunder")
        .has("/best", "a1h");
    caller.post("/analysis/last-move", request.formatted("ha1")).has("/label", "best");
    caller.post("/analysis/last-move", request.formatted("")).isProblem(400, "bad_request");
    ratedGame()
        .seat(0)
        .post("/analysis/last-move", request.formatted("e8"))
        .isProblem(403, "engine_help_refused");
  }
}
