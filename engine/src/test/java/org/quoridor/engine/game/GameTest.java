package org.quoridor.engine.game;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.quoridor.engine.Fixtures.FOUR;
import static org.quoridor.engine.Fixtures.move;
import static org.quoridor.engine.Fixtures.position;
import static org.quoridor.engine.Setup.STANDARD;

import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.quoridor.engine.Fixtures;
import org.quoridor.engine.Move;
import org.quoridor.engine.Position;
import org.quoridor.engine.Refusal;

class GameTest {
  private static final Instant T0 = Instant.EPOCH;

  private static Instant at(long seconds) {
    return T0.plusSeconds(seconds);
  }

  private static Game started(Position start, TimeControl control) {
    return Game.waiting(new Terms(start, control, Duration.ofSeconds(30), false), T0).start(T0);
  }

  private static Game twoPlayers() {
    return started(Position.start(STANDARD), TimeControl.DEFAULT);
  }

  private static Game fourPlayers() {
    return started(Position.start(FOUR), TimeControl.DEFAULT);
  }

  private static Game accepted(Outcome outcome) {
    assertThat(outcome).isInstanceOf(Outcome.Accepted.class);
    return ((Outcome.Accepted) outcome).game();
  }

  private static Game play(Game from, long second, String moves) {
    Game game = from;
    for (String text : moves.split(" ")) {
      game = accepted(game.play(game.position().turn(), move(text), at(second)));
    }
    return game;
  }

  private static Outcome refused(Refusal refusal) {
    return new Outcome.Refused(refusal);
  }

  @Test
  void clocksAndIncrementsStartOnceEverySeatHasMoved() {
    Game game = started(Position.start(STANDARD), new TimeControl(ofSeconds(60), ofSeconds(2)));
    game = play(play(game, 20, "e2"), 45, "e8");
    assertThat(game.clocks()).containsOnly(ofSeconds(60));
    assertThat(game.clock(0, at(50))).hasValue(ofSeconds(55));
    assertThat(play(game, 50, "e3").clocks()).containsExactly(ofSeconds(57), ofSeconds(60));
  }

  @Test
  void aWinningMoveAfterTheFlagLosesOnTime() {
    Position start = position(STANDARD, " / / e7 a5 / 10 10 / 1");
    Game game = play(started(start, TimeControl.DEFAULT), 0, "e8 a4");

    assertThat(accepted(game.play(0, move("e9"), at(180).minusMillis(1))).ending())
        .isEqualTo(new Ending(Reason.GOAL, 0, null));
    Game late = ((Outcome.TooLate) game.play(0, move("e9"), at(180))).game();
    assertThat(late.ending()).isEqualTo(new Ending(Reason.TIMEOUT, 1, 0));
    assertThat(late.clocks()).containsExactly(Duration.ZERO, ofSeconds(180));
    assertThat(late.plies()).hasSize(2);
  }

  @Test
  void lagCreditSavesTimeButNeverAddsAnyNorCostsTheOpponent() {
    Game game = play(twoPlayers(), 0, "e2 e8");
    Game saved = accepted(game.play(0, move("e3"), at(180), ofMillis(300)));
    assertThat(saved.clock(0, at(180))).hasValue(ofMillis(300));
    assertThat(saved.clock(1, at(180))).hasValue(ofSeconds(180));

    Game instant = accepted(game.play(0, move("e3"), T0.plusMillis(100), ofSeconds(1)));
    assertThat(instant.clocks()).containsOnly(ofSeconds(180));
  }

  @Test
  void eachPlayerHasThirtySecondsToShowUpInAQueueGame() {
    Game game = play(twoPlayers(), 29, "e2");
    assertThat(game.expire(at(58))).isEmpty();
    assertThat(game.expire(at(59)).orElseThrow().ending())
        .isEqualTo(new Ending(Reason.NO_SHOW, null, 1));
  }

  @Test
  void tablesAndUntimedGamesWaitLonger() {
    Game table =
        Game.waiting(
            new Terms(Position.start(STANDARD), TimeControl.DEFAULT, Duration.ofMinutes(10), false),
            T0);
    assertThat(table.play(0, move("e2"), T0)).isEqualTo(refused(Refusal.NOT_STARTED));
    assertThat(table.deadline()).hasValue(at(24 * 3600));
    assertThat(table.expire(at(24 * 3600)).orElseThrow().status()).isEqualTo(Status.ABORTED);
    assertThat(table.start(at(5)).deadline()).hasValue(at(605));

    Game untimed = play(started(Position.start(STANDARD), null), 100, "e2 e8");
    assertThat(untimed.expire(at(7 * 86_400))).isEmpty();
    assertThat(untimed.expire(at(7 * 86_400 + 100)).orElseThrow().ending())
        .isEqualTo(new Ending(Reason.CANCELLED, null, null));
  }

  @Test
  void aPlayerMayAbortOnlyBeforeTheirOwnFirstMove() {
    Game game = play(twoPlayers(), 0, "e2");
    assertThat(game.abort(0, T0)).isEqualTo(refused(Refusal.TOO_LATE_TO_ABORT));
    assertThat(accepted(game.abort(1, T0)).ending())
        .isEqualTo(new Ending(Reason.CANCELLED, null, 1));
  }

  @Test
  void resigningIsALossAtAnyTimeAndNothingFollowsIt() {
    Game game = accepted(twoPlayers().resign(1, T0));
    assertThat(game.ending()).isEqualTo(new Ending(Reason.RESIGNATION, 0, 1));
    assertThat(game.resign(0, T0)).isEqualTo(refused(Refusal.GAME_OVER));
    assertThat(game.play(0, move("e2"), T0)).isEqualTo(refused(Refusal.GAME_OVER));
    assertThat(game.expire(at(1_000_000))).isEmpty();
  }

  @Test
  void aClaimNeedsAClosedConnectionAndThenSilenceOnTheirTurn() {
    Game game = play(twoPlayers(), 10, "e2 e8");
    assertThat(game.claim(1, null, at(100))).isEqualTo(refused(Refusal.NOT_CLAIMABLE));
    assertThat(game.claim(1, T0, at(54))).isEqualTo(refused(Refusal.NOT_CLAIMABLE));
    assertThat(game.claim(1, at(20), at(64))).isEqualTo(refused(Refusal.NOT_CLAIMABLE));
    assertThat(game.claim(0, at(20), at(65))).isEqualTo(refused(Refusal.NOT_CLAIMABLE));
    assertThat(accepted(game.claim(1, at(20), at(65))).ending())
        .isEqualTo(new Ending(Reason.ABANDONMENT, 1, 0));
    assertThat(new TimeControl(ofSeconds(600), Duration.ZERO).silenceAllowed()).hasSeconds(150);
    assertThat(started(Position.start(STANDARD), null).claimableAt(T0)).isEmpty();
  }

  @Test
  void atTheMoveLimitTheShortestPathWinsAndThenWhoeverMovesFirst() {
    Game game = twoPlayers();
    for (int round = 0; round < 249; round++) {
      game = play(game, 0, "d1 d9 e1 e9");
    }
    assertThat(play(game, 0, "d1 d9 e1 e9").ending())
        .isEqualTo(new Ending(Reason.MOVE_LIMIT, 0, null));
    assertThat(play(game, 0, "d1 d9 e1 d8").ending())
        .isEqualTo(new Ending(Reason.MOVE_LIMIT, 1, null));
  }

  @Test
  void withFourPlayersLosersLeaveTheirWallsAndTheLastOneWins() {
    Game game = play(fourPlayers(), 0, "e2 a1h e8 h5");
    game = accepted(game.resign(1, at(10)));
    assertThat(game.position()).hasToString("a1 /  / e2 - e8 h5 / 5 4 5 5 / 1");
    assertThat(game.resign(1, at(10))).isEqualTo(refused(Refusal.ALREADY_LEFT));
    assertThat(game.deadline()).hasValue(at(180));

    game = game.expire(at(181)).orElseThrow();
    assertThat(game.clock(2, at(181))).hasValue(ofSeconds(180));
    assertThat(game.awaits(2)).isTrue();
    assertThat(accepted(game.resign(2, at(181))).ending())
        .isEqualTo(new Ending(Reason.RESIGNATION, 3, 2));
  }

  @Test
  void aSeatThatLeftIsNotWaitedForToStartTheClocks() {
    Game game = play(accepted(fourPlayers().resign(3, T0)), 5, "e2 b5 e8");
    assertThat(game.clockRunning()).isTrue();
    assertThat(game.deadline()).hasValue(at(185));
    assertThat(game.positionAfter(3)).isEqualTo(game.position());
  }

  @Test
  void aBoxedInPawnDoesNotHangTheGame() {
    Game game = play(started(position(FOUR, Fixtures.BOXED_IN), null), 0, "e6");
    assertThat(game.plies().get(1)).isEqualTo(new Ply(1, Move.PASS, null));
    assertThat(game.awaits(2)).isTrue();
  }
}
