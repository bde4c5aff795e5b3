package org.quoridor.engine.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.quoridor.engine.Fixtures.move;
import static org.quoridor.engine.Fixtures.position;
import static org.quoridor.engine.Setup.STANDARD;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.quoridor.engine.Fixtures;
import org.quoridor.engine.Move;
import org.quoridor.engine.Position;
import org.quoridor.engine.Setup;
import org.quoridor.engine.game.Game;

class AnalysisTest {
  private static final Thinker THINKER = new Thinker();
  private static final Level STRONGEST = new Level(Level.STRONGEST);

  static List<Setup> setups() {
    return Setup.ALL;
  }

  @ParameterizedTest
  @MethodSource("setups")
  void throughoutAGameLinesAreLegalAndVerdictsAreConsistent(Setup setup) {
    Game game =
        Games.playOut(
            Position.start(setup), now -> THINKER.play(now, new Level(2), 3, Games.NEVER));
    for (int ply = 0; ply < game.plies().size(); ply++) {
      Position before = game.positionAfter(ply);
      Advice advice = THINKER.advise(before, STRONGEST, Games.afterPolls(ply % 12));
      assertThat(advice.line()).startsWith(advice.move());
      assertThat(advice.score()).isBetween(-30.0, 30.0);
      Position position = before;
      for (Move move : advice.line()) {
        position = position.play(move).orElseThrow();
      }

      Move played = game.plies().get(ply).move();
      Verdict verdict = THINKER.judge(before, played, Games.afterPolls(ply % 12));
      assertThat(verdict.playedScore()).isBetween(-30.0, verdict.bestScore());
      assertThat(verdict.label() == Label.BEST).isEqualTo(verdict.best().equals(played));
    }
  }

  @Test
  void theScoreIsOnTheMoversSide() {
    String ahead = "/ / c6 g9 / 8 8 / ";
    assertThat(advise(position(STANDARD, ahead + 1)).score()).isPositive();
    assertThat(advise(position(STANDARD, ahead + 2)).score()).isNegative();
  }

  @Test
  void throwingAwayAWinIsABlunder() {
    Position before = position(STANDARD, "/ / c8 e2 / 1 1 / 1");
    assertThat(THINKER.judge(before, move("c7"), Games.AT_ONCE))
        .extracting(Verdict::best, Verdict::bestScore, Verdict::playedScore, Verdict::label)
        .containsExactly(move("c9"), 30.0, -30.0, Label.BLUNDER);
    assertThat(THINKER.judge(before, move("c9"), Games.NEVER).label()).isEqualTo(Label.BEST);
  }

  @ParameterizedTest
  @CsvSource({
    "0, 0, BEST",
    "0, -50, GOOD",
    "0, -100, INACCURACY",
    "0, -200, MISTAKE",
    "0, -400, BLUNDER",
    "1500, 1000, GOOD"
  })
  void aLabelFollowsTheChanceThatWasLost(int best, int played, Label label) {
    assertThat(Label.of(best, played)).isEqualTo(label);
  }

  @Test
  void aBoxedInPlayerIsAdvisedToPass() {
    Position boxed = position(Fixtures.FOUR, Fixtures.BOXED_IN).play(move("e6")).orElseThrow();
    assertThat(advise(boxed).move()).isEqualTo(Move.PASS);
    assertThat(THINKER.judge(boxed, Move.PASS, Games.AT_ONCE).label()).isEqualTo(Label.BEST);
  }

  @Test
  void aFinishedGameAndAnIllegalMoveAreRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> advise(position(STANDARD, "/ / c9 e2 / 1 1 / 2")));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> THINKER.judge(Position.start(STANDARD), move("e5"), Games.NEVER));
  }

  private static Advice advise(Position position) {
    return THINKER.advise(position, new Level(5), Games.NEVER);
  }
}
