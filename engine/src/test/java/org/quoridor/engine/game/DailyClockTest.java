package org.quoridor.engine.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.quoridor.engine.MoveNotation;
import org.quoridor.engine.Position;
import org.quoridor.engine.Refusal;
import org.quoridor.engine.Setup;

class DailyClockTest {
  private static final Instant START = Instant.parse("2027-01-01T00:00:00Z");

  private Game game =
      Game.waiting(
              new Terms(Position.start(Setup.STANDARD), TimeControl.daily(3), days(3), false),
              START)
          .start(START);
  private Instant now = START;

  private static Duration days(int days) {
    return Duration.ofDays(days);
  }

  private void play(Duration after, String move) {
    now = now.plus(after);
    game =
        ((Outcome.Accepted)
                game.play(game.position().turn(), MoveNotation.parse(move).orElseThrow(), now))
            .game();
  }

  private void open() {
    play(days(2), "e2");
    play(days(2), "e8");
  }

  @Test
  void aFirstMoveGetsItsDaysAndNoReserve() {
    assertThat(game.expire(START.plus(days(3)).minusMillis(1))).isEmpty();
    assertThat(game.expire(START.plus(days(3))).orElseThrow().ending())
        .isEqualTo(new Ending(Reason.NO_SHOW, null, 0));
  }

  @Test
  void theReserveRunsOnlyAfterTheMovesDaysAndIsNeverGivenBack() {
    open();
    assertThat(game.clock(0, now.plus(days(2)))).contains(days(6));
    assertThat(game.reserve(0, now.plus(days(2)))).contains(days(5));
    play(days(3), "e3");
    assertThat(game.clock(0, now)).contains(days(8));

    assertThat(game.reserve(1, now.plus(days(7)))).contains(days(1));
    play(days(7), "e7");
    play(Duration.ZERO, "e4");
    play(Duration.ofHours(1), "e6");
    assertThat(game.clock(1, now)).contains(days(4));
    assertThat(game.reserve(1, now)).contains(days(1));

    play(days(1), "d4");
    assertThat(game.deadline()).contains(now.plus(days(4)));
    assertThat(game.expire(now.plus(days(4))).orElseThrow().ending())
        .isEqualTo(new Ending(Reason.TIMEOUT, 0, 1));
  }

  @Test
  void nobodyCanBeClaimedAgainst() {
    open();
    assertThat(game.claim(1, now, now.plus(days(7))))
        .isEqualTo(new Outcome.Refused(Refusal.NOT_CLAIMABLE));
  }

  @Test
  void aTakebackGivesTheReserveOfThatMoveBack() {
    open();
    play(days(6), "e3");
    assertThat(game.takeBack(2, now).clock(0, now)).contains(days(8));
  }
}
