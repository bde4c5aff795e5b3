package org.quoridor.engine;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PerftTest {
  @ParameterizedTest
  @CsvSource({"0, 1", "1, 131", "2, 16677", "3, 2062264", "4, 247569030"})
  void theStartHasThePublishedCounts(int depth, long nodes) {
    assertThat(Perft.count(Position.start(Setup.STANDARD), depth)).isEqualTo(nodes);
  }

  @Test
  void countingInPlaceAgreesWithPlayingImmutablePositions() {
    Position position = Fixtures.position(Fixtures.FOUR, "a8 / / e8 a9 b9 c9 / 1 0 0 0 / 1");
    assertThat(Perft.count(position, 4)).isEqualTo(count(position, 4));
  }

  private static long count(Position position, int depth) {
    if (depth == 0) {
      return 1;
    }
    if (position.mustPass()) {
      return count(position.play(Move.PASS).orElseThrow(), depth - 1);
    }
    return position.legalMoves().stream()
        .mapToLong(move -> count(position.play(move).orElseThrow(), depth - 1))
        .sum();
  }
}
