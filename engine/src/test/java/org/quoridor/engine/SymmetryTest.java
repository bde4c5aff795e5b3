package org.quoridor.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SymmetryTest {
  @ParameterizedTest
  @EnumSource
  void anImageHasTheImagesOfTheMoves(Symmetry symmetry) {
    Random random = new Random(1);
    Position position = Position.start(Setup.STANDARD);
    for (int ply = 0; ply < 40; ply++) {
      List<Move> moves = position.legalMoves();
      Position image = symmetry.of(position);
      assertThat(image.legalMoves())
          .containsExactlyInAnyOrderElementsOf(moves.stream().map(symmetry::of).toList());
      Move move = moves.get(random.nextInt(moves.size()));
      position = position.play(move).orElseThrow();
      assertThat(image.play(symmetry.of(move)).orElseThrow()).isEqualTo(symmetry.of(position));
    }
  }

  @Test
  void aRotationExchangesThePlayers() {
    Position position =
        PositionNotation.parse(Setup.STANDARD, "a1 / b3 / c2 e9 / 8 10 / 2").orElseThrow();
    assertThat(Symmetry.ROTATED.of(position)).hasToString("h8 / g6 / e1 g8 / 10 8 / 1");
  }
}
