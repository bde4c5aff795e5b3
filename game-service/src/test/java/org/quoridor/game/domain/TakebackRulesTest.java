package org.quoridor.game.domain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quoridor.game.domain.PlainGame.assertRefused;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.quoridor.contracts.Source;
import org.quoridor.engine.game.TimeControl;
import org.quoridor.game.GameError;
import org.quoridor.platform.api.CommonError;

class TakebackRulesTest {
  @Test
  void allWhoStillPlayMustAgreeAndNobodyWhoLeftComesBack() {
    PlainGame game = PlainGame.table(4).play("e2 b5");
    game.resign(3);
    assertRefused(game.takeBack(0, 0), CommonError.WRONG_STATE, "has left");

    game.play("e8").takeBack(2, 2);
    assertRefused(game.takeBack(3, 2), GameError.ALREADY_LEFT);
    game.takeBack(0, 2);
    assertThat(game.state().ply()).isEqualTo(3);
    game.takeBack(1, 2);

    assertThat(game.state().ply()).isEqualTo(2);
    assertThat(game.state().play().position().turn()).isEqualTo(2);
    assertThat(game.state().play().position().hasLeft(3)).isTrue();
  }

  @Test
  void aGameHasALimitOfThem() {
    PlainGame game = PlainGame.table(2);
    for (int count = 0; count < TakebackRules.MAX_PER_GAME; count++) {
      game.play("e2").takeBack(0, 0);
      game.takeBack(1, 0);
      assertThat(game.state().ply()).isZero();
    }

    assertRefused(game.play("e2").takeBack(0, 0), CommonError.WRONG_STATE, "at most 200");
  }

  @ParameterizedTest
  @CsvSource({"QUEUE, true", "CHALLENGE, true", "REMATCH, true", "TOURNAMENT, false"})
  void aRatedOrTournamentGameHasNone(Source source, boolean rated) {
    assertRefused(
        PlainGame.of(source, rated, 2, TimeControl.DEFAULT).play("e2").takeBack(0, 0),
        CommonError.WRONG_STATE,
        "no takebacks");
  }

  @Test
  void aFinishedGameHasNone() {
    PlainGame game = PlainGame.table(2).play("e2");
    game.resign(1);

    assertRefused(game.takeBack(0, 0), GameError.GAME_OVER);
  }
}
