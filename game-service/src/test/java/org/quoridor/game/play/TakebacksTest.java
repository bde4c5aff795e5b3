package org.quoridor.game.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quoridor.testing.Waiting.eventually;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.quoridor.game.GameServiceTest;
import org.quoridor.game.SeatedGame;
import org.quoridor.testing.Answer;
import org.quoridor.testing.Http;
import org.quoridor.testing.StreamClient;

@QuarkusTest
class TakebacksTest extends GameServiceTest {
  private static Answer takeBack(SeatedGame game, int seat, int ply) {
    return game.seat(seat).post(game.path() + "/takeback", "{'ply': " + ply + "}");
  }

  @Test
  void onOneDeviceTheLastMoveGoesAtOnceWithItsTimeAndARepeatChangesNothing() {
    SeatedGame game =
        solo("{'opponent': 'local', 'clock': {'initialSeconds': 60, 'incrementSeconds': 5}}")
            .play("e2 e8");
    game.get().has("/seats/1/clockMs", 60_000).has("/clockRunning", true);
    pass(Duration.ofSeconds(20));
    game.play("e3h");

    takeBack(game, 0, 2)
        .is(200)
        .has("/moves", "['e2','e8']")
        .has("/walls", "[]")
        .has("/seats/0/wallsLeft", 10)
        .has("/turn", 0)
        .has("/takebacks", 1);

    Answer repeat =
        takeBack(game, 0, 2)
            .is(200)
            .has("/ply", 2)
            .has("/takebacks", 1)
            .has("/moveClocksMs", "[60000,60000]");
    assertThat(Long.parseLong(repeat.text("/seats/0/clockMs"))).isBetween(50_000L, 60_000L);
    passAndJudge(Duration.ofSeconds(61));
    game.get().has("/reason", "timeout").has("/endedBy", "null");
  }

  @Test
  void againstABotItsAnswerGoesToo() {
    SeatedGame game = solo("{'opponent': 'bot', 'level': 1, 'seat': 0}").play("e2");
    eventually().until(() -> game.get().text("/ply").equals("2"));

    game.act(0, "takeback").is(200).has("/ply", 0).has("/turn", 0);

    game.act(0, "takeback").isProblem(409, "wrong_state", "no move");
    game.play("d1");
    eventually().until(() -> game.get().text("/ply").equals("2"));
  }

  @Test
  void aLateRetryIsRefusedButTheSameMoveCanBeChosenAgain() {
    SeatedGame game = solo("{'opponent': 'local'}").play("e2");
    takeBack(game, 0, 0).is(200);
    String moves = game.path() + "/moves";

    game.move(0, "e2", 0).isProblem(409, "stale_ply", "taken back");
    game.seat(0)
        .post(moves, "{'move': 'e2', 'ply': 0, 'takebacks': 0}")
        .isProblem(409, "stale_ply");
    game.get().has("/ply", 0);

    game.seat(0).post(moves, "{'move': 'e2', 'ply': 0, 'takebacks': 1}").is(200).has("/ply", 1);
    takeBack(game, 0, 0).is(200);
    game.move(0, "d1", 0).is(200);
  }

  @Test
  void aFriendMustAgreeAndWatchersGetASnapshotWithAHigherVersion() {
    SeatedGame game = table(2, "").play("e2 e8");
    try (StreamClient watcher = StreamClient.events(Http.anonymous(), game.path())) {
      watcher.next("snapshot");
      takeBack(game, 0, 0).is(200).has("/ply", 2).has("/takebackOffer/seats", "[0]");
      takeBack(game, 0, 0).is(200).has("/ply", 2);
      int version = watcher.next("snapshot").at("/game/version").asInt();

      takeBack(game, 1, 0).is(200).has("/ply", 0).has("/takebackOffer", "null");

      JsonNode seen = watcher.next("snapshot").get("game");
      assertThat(seen.get("version").asInt()).isGreaterThan(version);
      assertThat(seen.get("position")).isEqualTo(seen.get("startPosition"));
      game.play("d1");
      assertThat(watcher.next("move").get("ply").asInt()).isEqualTo(1);
    }
  }

  @Test
  void anOfferLapsesWithAMoveAndIsNotRepeatedAfterADecline() {
    SeatedGame game = table(2, "").play("e2");
    takeBack(game, 0, 0).is(200);
    game.move(1, "e8").is(200).has("/takebackOffer", "null");
    takeBack(game, 1, 0).isProblem(409, "stale_ply");

    takeBack(game, 0, 0).is(200);
    game.seat(0).delete(game.path() + "/takeback").is(200).has("/takebackOffer", "null");
    takeBack(game, 0, 0).is(200);
    game.seat(1).delete(game.path() + "/takeback").is(200).has("/takebackOffer/declined", true);

    takeBack(game, 0, 0).isProblem(409, "wrong_state", "declined");
    game.play("e3");
    takeBack(game, 0, 2).is(200).has("/takebackOffer/ply", 2);
  }

  @Test
  void ratedAndFinishedGamesHaveNone() {
    takeBack(ratedGame().play("e2"), 0, 0).isProblem(409, "wrong_state", "rated");
    SeatedGame game = table(2, "").play("e2");
    game.act(1, "resign").is(200).has("/endedBy", 1).has("/seats/1/removed", "null");
    takeBack(game, 0, 0).isProblem(409, "game_over");
  }
}
