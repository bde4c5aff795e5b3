package org.quoridor.game.domain;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.quoridor.contracts.Pace;
import org.quoridor.contracts.Source;
import org.quoridor.engine.game.Ending;
import org.quoridor.engine.game.Reason;
import org.quoridor.engine.game.TimeControl;

class ClockRulesTest {
  @Test
  void incrementsComeOnlyWhileClocksRun() {
    PlainGame game =
        PlainGame.of(
                Source.FRIEND,
                false,
                2,
                new TimeControl(Duration.ofSeconds(60), Duration.ofSeconds(5)))
            .play("e2 e8");
    assertThat(game.state().play().clocks())
        .containsExactly(Duration.ofSeconds(60), Duration.ofSeconds(60));
    assertThat(game.state().play().clockRunning()).isTrue();

    game.pass(Duration.ofSeconds(2)).play("e3");

    assertThat(game.state().play().clocks().get(0)).isEqualTo(Duration.ofSeconds(63));
  }

  @ParameterizedTest
  @CsvSource({
    "QUEUE, true, 30,",
    "QUEUE, false, 30,",
    "REMATCH, true, 30,",
    "REMATCH, false, 600,",
    "FRIEND, false, 600,",
    "CHALLENGE, true, 120,",
    "TOURNAMENT, true, 30, 1"
  })
  void theSourceSetsTheTimeForAFirstMoveAndWhoWinsByANoShow(
      Source source, boolean rated, int seconds, Integer winner) {
    PlainGame game = PlainGame.of(source, rated, 2, TimeControl.DEFAULT);

    assertThat(game.pass(Duration.ofSeconds(seconds - 1)).state().play().over()).isFalse();
    assertThat(game.pass(Duration.ofSeconds(2)).state().play().ending())
        .isEqualTo(new Ending(Reason.NO_SHOW, winner, 0));
  }

  @ParameterizedTest
  @CsvSource({
    "QUEUE, LIVE, false, true",
    "CHALLENGE, LIVE, false, true",
    "CHALLENGE, UNTIMED, false, false",
    "TOURNAMENT, LIVE, false, true",
    "REMATCH, LIVE, true, true",
    "REMATCH, LIVE, false, false",
    "FRIEND, LIVE, false, false",
    "BOT, LIVE, false, false"
  })
  void thePaceDecidesWhetherAProposedOrRatedGameIsExclusiveAndReported(
      Source source, Pace pace, boolean rated, boolean expected) {
    GamePolicy policy =
        GamePolicy.of(source, pace == Pace.LIVE ? TimeControl.DEFAULT : null, rated);

    assertThat(List.of(policy.exclusive(), policy.reported())).containsOnly(expected);
  }
}
