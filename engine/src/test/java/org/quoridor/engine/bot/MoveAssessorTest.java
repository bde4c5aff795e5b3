package org.quoridor.engine.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.quoridor.engine.MoveNotation;
import org.quoridor.engine.PositionNotation;
import org.quoridor.engine.Setup;

class MoveAssessorTest {
  private static final Thinker THINKER = new Thinker();

  private static Optional<Assessment> assess(String position, String move) {
    return THINKER.assess(
        PositionNotation.parse(Setup.STANDARD, position).orElseThrow(),
        MoveNotation.parse(move).orElseThrow());
  }

  @Test
  void exactlyOneMoveAgreesAndAWastedWallLoses() {
    String position = "d3 d6 / / e4 e6 / 9 9 / 1";

    assertThat(
            PositionNotation.parse(Setup.STANDARD, position).orElseThrow().legalMoves().stream()
                .map(move -> assess(position, move.toString()).orElseThrow())
                .filter(Assessment::agreed))
        .singleElement()
        .extracting(Assessment::loss)
        .isEqualTo(0.0);
    assertThat(assess(position, "a1v").orElseThrow().loss()).isGreaterThan(0.05);
  }

  @ParameterizedTest
  @CsvSource({"/ / e4 e6 / 0 5 / 1, e5", "/ / c8 e7 / 5 5 / 1, c9"})
  void aMoveWithNoWallInHandOrInADecidedGameProvesNothing(String position, String move) {
    assertThat(assess(position, move)).isEmpty();
  }
}
