package org.quoridor.game.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quoridor.testing.Waiting.eventually;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.quoridor.engine.Position;
import org.quoridor.game.GameServiceTest;
import org.quoridor.game.SeatedGame;
import org.quoridor.game.domain.PlayTime;
import org.quoridor.game.store.GameRepository;
import org.quoridor.platform.db.Transactions;
import org.quoridor.testing.Answer;
import org.quoridor.testing.Http;
import org.quoridor.testing.Race;

@QuarkusTest
class MovesTest extends GameServiceTest {
  @Inject GameRepository games;
  @Inject Transactions transactions;

  @Test
  void aQueueGameHasTheFieldsOfTheContract() {
    SeatedGame game = ratedGame();
    pass(Duration.ofMillis(600));
    game.get().has("/firstMoveInMs", 29_400);

    game.move(0, "e2", 0)
        .is(200)
        .has("/status", "playing")
        .has("/mode", "classic")
        .has("/size", 9)
        .has("/rated", true)
        .has("/code", "null")
        .has("/clock", "{'initialSeconds':180,'incrementSeconds':0}")
        .has("/clockRunning", false)
        .has("/seats/0/username", game.seats().get(0).name())
        .has("/seats/0/pawn", "e2")
        .has("/seats/0/goal", "top")
        .has("/seats/1/goal", "bottom")
        .has("/seats/0/wallsLeft", 10)
        .has("/seats/0/clockMs", 180_000)
        .has("/seats/0/botLevel", "null")
        .has("/moves", "['e2']")
        .has("/ply", 1)
        .has("/turn", 1)
        .has("/position", " /  / e2 e9 / 10 10 / 2")
        .has("/winner", "null")
        .has("/version", 2);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", "'clock': null,", "'clock': {'initialSeconds': 60, 'incrementSeconds': 3},"})
  void whatIsStoredIsWhatWasAcknowledged(String choices) {
    SeatedGame game = table(2, choices);
    for (String move : List.of("e2", "e8", "e3h", "a1v", "d2")) {
      pass(Duration.ofMillis(1234));
      game.play(move);

      assertThat(games.cached(game.id()).orElseThrow())
          .usingRecursiveComparison()
          .withEqualsForType((a, b) -> a.toString().equals(b.toString()), Position.class)
          .isEqualTo(games.loadAll(List.of(game.id())).get(0));
    }
  }

  @Test
  void aRetryChangesNothingEvenAfterTheEnd() {
    SeatedGame game = ratedGame().play("e2 e8");

    game.move(0, "e2", 0).is(200).has("/ply", 2).has("/version", 3);
    game.move(0, "d1", 0).isProblem(409, "stale_ply");
    game.move(0, "e3", 5).isProblem(409, "stale_ply", "ply 5", "ply 2");
    game.act(1, "resign").is(200);
    game.move(1, "e8", 1).is(200).has("/status", "finished").has("/ply", 2);
    game.move(0, "e3", 2).isProblem(409, "game_over");
  }

  @Test
  void refusalsComeInTheOrderOfTheContract() {
    SeatedGame game = ratedGame();
    Http stranger = otherServices.player().http();

    stranger.post(game.path() + "/moves", "{'move': 'z0'}").isProblem(400, "bad_notation", "z0");
    stranger.post(game.path() + "/moves", "{'move': 'e2', 'ply': 7}").isProblem(403, "not_seated");
    game.move(1, "a1", 7).isProblem(409, "stale_ply");
    game.move(1, "a1", 0).isProblem(409, "not_your_turn");
    game.move(0, "e2", 1001).isProblem(400, "bad_request", "ply");
    Http.anonymous()
        .post(game.path() + "/moves", "{'move': 'e2'}")
        .isProblem(401, "unauthenticated");
    stranger.post("/games/nothing/moves", "{'move': 'e2'}").isProblem(404, "not_found");
    game.get().has("/version", 1);
  }

  @ParameterizedTest
  @CsvSource({
    "e3, illegal_step",
    "pass, illegal_step",
    "e1h, wall_overlaps",
    "d1v, wall_crosses",
    "e1v, wall_blocks_path",
    "i1h, off_board"
  })
  void anIllegalMoveNamesItsCause(String move, String code) {
    SeatedGame game = ratedGame().play("d1h c1v");

    game.move(0, move).isProblem(422, code);
    game.get().has("/ply", 2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"E2", " e 2 ", "е2", "e۲", "e٢", "\u200fe2\u200e"})
  void aMoveIsReadAsPeopleTypeIt(String typed) {
    ratedGame().move(0, typed).is(200).has("/moves", "['e2']");
  }

  @Test
  void ofRacingMovesExactlyOneIsPlayed() {
    SeatedGame game = ratedGame();
    List<String> moves = List.of("e2", "d1", "f1", "a1h", "c3v", "g7h");

    List<Answer> answers = Race.of(moves.size(), i -> game.move(0, moves.get(i), 0));

    assertThat(answers).extracting(Answer::status).containsOnlyOnce(200).containsOnly(200, 409);
    game.get()
        .has(
            "/moves",
            answers.stream()
                .filter(answer -> answer.status() == 200)
                .findFirst()
                .orElseThrow()
                .text("/moves"));
  }

  @Test
  void aWinningMoveAResignationAndAFlagGiveOneResultAndOneEvent() {
    for (int round = 0; round < 4; round++) {
      SeatedGame game = ratedGame().play(ONE_FROM_THE_GOAL);
      PlayTime pastTheFlag = playClock.now().plus(Duration.ofSeconds(181));

      Race.of(
          4,
          i -> {
            if (i == 3) {
              sweeper.sweep(pastTheFlag);
              return game.get();
            }
            return i == 0 ? game.move(0, "e9") : game.act(i - 1, "resign");
          });

      assertThat(endings(game))
          .singleElement()
          .satisfies(
              ended -> game.get().has("/winner", ended.winner()).has("/reason", ended.reason()));
    }
  }

  @Test
  void aMoveThatAnotherReplicaStoredIsNoGroundForARefusal() {
    SeatedGame game = ratedGame();
    sql.run(
        "update games set version = 2, moves = 'e2', movers = '0', move_clocks = '{180000}',"
            + " position = ' /  / e2 e9 / 10 10 / 2' where id = ?",
        game.id());

    game.move(1, "e8").is(200).has("/moves", "['e2','e8']");
  }

  @Test
  void aLockedGameHoldsUpNoOther() {
    SeatedGame locked = ratedGame();
    SeatedGame other = ratedGame();

    CompletableFuture<Answer> waiting =
        transactions.call(
            () -> {
              sql.exists("select from games where id = ? for update", locked.id());
              CompletableFuture<Answer> move =
                  CompletableFuture.supplyAsync(() -> locked.move(0, "e2"));
              eventually().until(() -> sql.exists("select from pg_locks where not granted"));
              other.move(0, "e2").is(200);
              assertThat(move).isNotDone();
              return move;
            });

    waiting.join().is(200).has("/ply", 1);
  }

  @Test
  void sendingTheHeadersEarlyBuysNoTime() throws IOException {
    SeatedGame game = ratedGame().play("e2 e8");
    URI server = game.seat(0).server();
    try (Socket socket = new Socket(server.getHost(), server.getPort())) {
      socket
          .getOutputStream()
          .write(
              String.join(
                      "\r\n",
                      "POST /api/v1" + game.path() + "/moves HTTP/1.1",
                      "Host: test",
                      "Connection: close",
                      "Authorization: Bearer " + game.seat(0).token(),
                      "Expect: 100-continue",
                      "Content-Length: 13",
                      "",
                      "")
                  .getBytes(StandardCharsets.UTF_8));
      assertThat(socket.getInputStream().readNBytes(12)).asString().isEqualTo("HTTP/1.1 100");
      pass(Duration.ofSeconds(7));
      socket.getOutputStream().write("{\"move\":\"e3\"}".getBytes(StandardCharsets.UTF_8));

      assertThat(socket.getInputStream().readAllBytes()).asString().contains("\"clockMs\":173000");
    }
  }

  @Test
  void aBodyNeedsNoContentTypeAndAnUnknownFieldIsNamed() {
    SeatedGame game = ratedGame();

    new Answer(
            game.seat(0)
                .request()
                .contentType("application/x-www-form-urlencoded")
                .body("{\"move\": \"e2\"}")
                .post(game.path() + "/moves"))
        .is(200);
    game.seat(1)
        .post(game.path() + "/moves", "{'mvoe': 'e8'}")
        .isProblem(400, "bad_request", "mvoe");
  }

  @Test
  void aBodyThatTricklesInIsRefusedAfterTenSeconds() throws IOException {
    SeatedGame game = ratedGame();
    URI server = game.seat(0).server();
    try (Socket socket = new Socket(server.getHost(), server.getPort())) {
      socket.setSoTimeout(60_000);
      socket
          .getOutputStream()
          .write(
              ("POST /api/v1"
                      + game.path()
                      + "/moves HTTP/1.1\r\n"
                      + "Host: test\r\n"
                      + "Expect: 100-continue\r\n"
                      + "Content-Length: 13\r\n\r\n"
                      + "{")
                  .getBytes(StandardCharsets.UTF_8));
      assertThat(socket.getInputStream().readNBytes(12)).asString().isEqualTo("HTTP/1.1 100");
      pass(Duration.ofSeconds(10));
      assertThat(socket.getInputStream().readAllBytes())
          .asString()
          .contains("HTTP/1.1 408", "\"request_timeout\"");
    }
  }
}
