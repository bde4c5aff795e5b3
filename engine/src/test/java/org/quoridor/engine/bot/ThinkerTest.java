package org.quoridor.engine.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.quoridor.engine.Position;
import org.quoridor.engine.Setup;
import org.quoridor.engine.game.Game;
import org.quoridor.engine.game.Reason;

class ThinkerTest {
  private final Thinker thinker = new Thinker();

  static List<Setup> setups() {
    return Setup.ALL;
  }

  @ParameterizedTest
  @MethodSource("setups")
  void everyLevelPlaysAGameToTheGoal(Setup setup) {
    for (int number = Level.WEAKEST; number <= Level.STRONGEST; number++) {
      Level level = new Level(number);
      Game game =
          Games.playOut(
              Position.start(setup), now -> thinker.play(now, level, 1, Games.afterPolls(20)));
      assertThat(game.ending().reason()).isEqualTo(Reason.GOAL);
      assertThat(game.plies().size()).isLessThan(80 * setup.players());
    }
  }
}
