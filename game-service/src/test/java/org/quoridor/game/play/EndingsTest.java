package org.quoridor.game.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quoridor.testing.Waiting.eventually;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.quoridor.contracts.Event.PlayerChanged;
import org.quoridor.contracts.Player;
import org.quoridor.game.GameServiceTest;
import org.quoridor.game.SeatedGame;
import org.quoridor.platform.db.Transactions;
import org.quoridor.testing.Http;
import org.quoridor.testing.User;

@QuarkusTest
class EndingsTest extends GameServiceTest {
  @Inject MoveService moves;
  @Inject Transactions transactions;

  @Test
  void theGoalWinsAndTheOtherServicesAreTold() {
    SeatedGame game = ratedGame().play(ONE_FROM_THE_GOAL + " e9");

    game.get()
        .has("/status", "finished")
        .has("/winner", 0)
        .has("/reason", "goal")
        .has("/turn", "null")
        .has("/legalMoves", "[]");
    assertThat(endings(game))
        .singleElement()
        .satisfies(
            ended -> {
              assertThat(ended.players()).isEqualTo(game.seats().stream().map(User::id).toList());
              assertThat(ended.rated()).isTrue();
              assertThat(ended.plies()).isEqualTo(15);
              assertThat(ended.deserters()).isEmpty();
            });
  }

  @Test
  void aFlagFallsWithNoClientConnected() {
    SeatedGame game = ratedGame().play("e2 e8");
    passAndJudge(Duration.ofMillis(179_999));
    game.get().has("/status", "playing").has("/seats/0/clockMs", 1);

    pass(Duration.ofMillis(250));

    eventually().until(() -> endings(game).size() == 1);
    game.get().has("/winner", 1).has("/reason", "timeout").has("/seats/0/clockMs", 0);
  }

  @Test
  void aMoveAfterTheFlagLosesEvenIfItReachesTheGoal() {
    SeatedGame game = ratedGame().play(ONE_FROM_THE_GOAL);
    pass(Duration.ofSeconds(180));

    game.move(0, "e9").isProblem(409, "game_over");
    game.get().has("/winner", 1).has("/reason", "timeout").has("/ply", 14);
  }

  @Test
  void nothingThatAnOpponentSendsGetsTheFlagDownAheadOfAMoveOnItsWay() {
    SeatedGame game = ratedGame().play("e2 e8");
    pass(Duration.ofMillis(179_990));
    MoveService.Sender inTime =
        new MoveService.Sender(game.seats().get(0).id(), "test", clock.now(), Duration.ZERO);
    pass(Duration.ofMillis(100));

    game.move(1, "e7").isProblem(409, "not_your_turn");
    game.act(1, "claim").isProblem(409, "not_claimable");
    game.act(1, "abort").isProblem(409, "too_late_to_abort");
    moves.play(game.id(), inTime, new MoveRequest("e3", 2, null));

    game.get().has("/status", "playing").has("/seats/0/clockMs", 10);
  }

  @Test
  void aNoShowAbortsTheGameAndIsReported() {
    SeatedGame game = ratedGame().play("e2");
    passAndJudge(Duration.ofMillis(30_200));

    game.get().has("/status", "aborted").has("/reason", "no_show").has("/winner", "null");
    assertThat(endings(game).get(0).deserters()).containsExactly(game.seats().get(1).id());
  }

  @Test
  void aPlayerMayAbortOnlyBeforeTheirOwnFirstMove() {
    SeatedGame game = ratedGame().play("e2");

    game.act(0, "abort").isProblem(409, "too_late_to_abort");
    game.act(1, "abort").is(200).has("/status", "aborted").has("/reason", "cancelled");
    assertThat(endings(game).get(0).deserters()).containsExactly(game.seats().get(1).id());
  }

  @Test
  void resigningBeforeOnesFirstMoveIsADesertion() {
    SeatedGame early = ratedGame().play("e2");
    SeatedGame later = ratedGame().play("e2");
    early.act(1, "resign").has("/winner", 0);
    later.act(0, "resign").has("/winner", 1);

    assertThat(endings(early).get(0).deserters()).containsExactly(early.seats().get(1).id());
    assertThat(endings(later).get(0).deserters()).isEmpty();
  }

  @Test
  void ofFourPlayersTheLastOneLeftWins() {
    SeatedGame game = table(4, "").play("a1h b5 e8 h5");

    game.act(0, "resign")
        .has("/status", "playing")
        .has("/turn", 1)
        .has("/seats/0/out", true)
        .has("/seats/0/pawn", "null")
        .has("/walls", "['a1h']");
    game.act(0, "resign").isProblem(409, "already_left");
    passAndJudge(Duration.ofSeconds(181));
    game.get().has("/seats/1/out", true).has("/turn", 2).has("/departures/1/reason", "timeout");
    game.act(3, "resign").has("/status", "finished").has("/winner", 2);
  }

  @Test
  void afterAThousandPliesTheShortestPathWins() {
    shuffledFor(1000).get().has("/reason", "move_limit").has("/winner", 0).has("/ply", 1000);
  }

  @Test
  void tablesAndUntimedGamesLapse() {
    SeatedGame empty = solo("{'opponent': 'friend'}");
    SeatedGame timed = table(2, "");
    SeatedGame untimed = table(2, "'clock': null,").play("e2");

    passAndJudge(Duration.ofMinutes(9));
    timed.get().has("/status", "playing");
    passAndJudge(Duration.ofHours(23));
    timed.get().has("/reason", "no_show");
    empty.get().has("/status", "waiting");
    passAndJudge(Duration.ofHours(1));
    empty.get().has("/status", "aborted").has("/reason", "cancelled");
    untimed.get().has("/status", "playing").has("/seats/0/clockMs", "null");
    passAndJudge(Duration.ofDays(6));
    untimed.get().has("/status", "aborted");
  }

  @Test
  void anOutageCostsNobodyTheirClockOrTheirFirstMove() {
    SeatedGame running = ratedGame().play("e2 e8");
    SeatedGame opening = ratedGame();
    pass(Duration.ofSeconds(10));

    clock.advance(Duration.ofHours(1));
    sweeper.sweep(playClock.beat());
    running.get().has("/paused", true).has("/resumesInMs", 5000).has("/seats/0/clockMs", 170_000);
    for (int second = 0; second < 6; second++) {
      clock.advance(Duration.ofSeconds(1));
      sweeper.sweep(playClock.beat());
    }

    running.get().has("/paused", false).has("/seats/0/clockMs", 169_000);
    opening.get().has("/firstMoveInMs", 19_000);
  }

  @Test
  void aBanForfeitsEveryGame() {
    SeatedGame game = ratedGame().play("e2 e8");

    events.deliver(new PlayerChanged(game.seats().get(1).withStatus(Player.Status.BANNED)));

    game.get()
        .has("/winner", 0)
        .has("/endedBy", 1)
        .has("/seats/1/removed", "banned")
        .has("/seats/0/removed", "null");
    game.seat(1).post("/games", "{'opponent': 'local'}").isProblem(403, "banned");
  }

  @Test
  void aFlagWaitsForAMoveThatAnotherReplicaHoldsUntilThatReplicaIsDead() {
    SeatedGame game = ratedGame().play("e2 e8");
    SeatedGame other = ratedGame().play("e2 e8");
    pass(Duration.ofSeconds(179));
    long arrival = playClock.now().instant().toEpochMilli();
    sql.run(
        "insert into pending_moves values (gen_random_uuid(), ?, ?, array[?::uuid],"
            + " array[?::int8])",
        clock.now().plusSeconds(3),
        arrival + 3000,
        game.id(),
        arrival);

    passAndJudge(Duration.ofSeconds(3));
    other.get().has("/reason", "timeout");
    game.move(0, "e3", 2).isProblem(503, "unavailable", "earlier move");
    game.get().has("/status", "playing");

    passAndJudge(Duration.ofSeconds(5));
    game.get().has("/reason", "timeout");
  }

  @Test
  void whileMovesCannotBeStoredTheServiceIsNotReadyAndClocksStand() {
    SeatedGame game = ratedGame().play("e2 e8");
    transactions.run(
        () -> {
          sql.run("lock table games in share mode");
          eventually().until(() -> Http.anonymous().getRaw("/q/health/ready").status() == 503);
          for (int second = 0; second < 200; second++) {
            clock.advance(Duration.ofSeconds(1));
            playClock.beat();
          }
        });
    eventually().until(() -> Http.anonymous().getRaw("/q/health/ready").status() == 200);

    game.move(0, "e3").is(200).has("/seats/0/clockMs", 180_000);
    for (int second = 0; second < 6; second++) {
      clock.advance(Duration.ofSeconds(1));
      playClock.beat();
    }
  }
}
