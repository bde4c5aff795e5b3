package org.quoridor.engine.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quoridor.engine.Fixtures.position;
import static org.quoridor.engine.Setup.STANDARD;

import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.quoridor.engine.Move;
import org.quoridor.engine.Position;

class RaceSolverTest {
  private static final Thinker THINKER = new Thinker();

  private final Map<String, Boolean> known = new HashMap<>();

  @Test
  void withNoWallsTheSecondPlayerWinsByJumping() {
    Advice advice = advise(position(STANDARD, "/ / e1 e9 / 0 0 / 1"));
    assertThat(advice.score()).isEqualTo(-30);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/ / e4 e6 / 0 0 / 1",
        "/ / e5 e6 / 0 0 / 2",
        "/ d4e4d6e6 / e4 e6 / 0 0 / 1",
        "e6 / d5 / e5 e6 / 0 0 / 1",
        "d3f3d6f6 / c4e4 / e4 e6 / 0 0 / 2"
      })
  void theResultAndItsLengthAreThoseOfTryingEveryStep(String text) {
    Position position = position(STANDARD, text);
    Advice advice = advise(position);
    int plies = advice.line().size();
    assertThat(advice.score()).isEqualTo(plies % 2 == 1 ? 30 : -30);
    assertThat(endsWithin(position, plies)).isTrue();
    assertThat(endsWithin(position, plies - 2)).isFalse();
  }

  /** Whether the side that makes the last of so many plies can force a win by then. */
  private boolean endsWithin(Position position, int plies) {
    boolean winnerMoves = plies % 2 == 1;
    if (position.winner().isPresent() || plies <= 0) {
      return position.winner().isPresent() && !winnerMoves;
    }
    String key = position + " in " + plies;
    if (!known.containsKey(key)) {
      long ending =
          position.steps().stream()
              .filter(to -> endsWithin(position.play(new Move.Step(to)).orElseThrow(), plies - 1))
              .count();
      known.put(key, winnerMoves ? ending > 0 : ending == position.steps().size());
    }
    return known.get(key);
  }

  private static Advice advise(Position position) {
    return THINKER.advise(position, new Level(4), Games.AT_ONCE);
  }
}
