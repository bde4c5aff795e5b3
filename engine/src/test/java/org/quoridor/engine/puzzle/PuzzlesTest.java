package org.quoridor.engine.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.quoridor.engine.Move;
import org.quoridor.engine.Position;
import org.quoridor.engine.PositionNotation;
import org.quoridor.engine.Setup;
import org.quoridor.engine.bot.Thinker;

class PuzzlesTest {
  private static final List<Puzzle> SHIPPED = ShippedPuzzles.load();

  /** {@code -Dpuzzles=2000} checks them all, which takes many minutes. */
  private static final int SAMPLE = Integer.getInteger("puzzles", 8);

  @Test
  void theShippedPuzzlesAreManyVariedAndDistinct() {
    assertThat(SHIPPED).hasSizeGreaterThanOrEqualTo(1000);
    assertThat(SHIPPED.stream().map(Puzzle::id)).doesNotHaveDuplicates();
    assertThat(SHIPPED.stream().flatMap(puzzle -> puzzle.themes().stream()).distinct())
        .containsExactlyInAnyOrder(Theme.values());
    assertThat(SHIPPED).allMatch(puzzle -> puzzle.solution().size() % 2 == 1);
    assertThat(SHIPPED).filteredOn(puzzle -> puzzle.rating() < 1000).hasSizeGreaterThan(100);
    assertThat(SHIPPED)
        .filteredOn(puzzle -> puzzle.rating() >= 1700)
        .hasSizeGreaterThanOrEqualTo(300);
  }

  @Test
  void everyRatingIsTheFormulas() {
    assertThat(SHIPPED)
        .allMatch(puzzle -> puzzle.rating() == Difficulty.of(puzzle.position(), puzzle.solution()));
  }

  @Test
  void anIndependentSolverFindsThatOnlyTheSolutionsMovesWin() {
    List<Puzzle> shuffled = new ArrayList<>(SHIPPED);
    Collections.shuffle(shuffled, new Random(1));
    assertThat(shuffled.stream().limit(SAMPLE).filter(puzzle -> !sound(puzzle))).isEmpty();
  }

  @Test
  void thatSolverRefusesAWrongSolutionAndOneOfTwo() {
    assertThat(sound(Puzzle.parse(" / / e7 a2 / 1 0 / 1 ; a1h ; 0"))).isTrue();
    assertThat(sound(Puzzle.parse(" / / e7 a2 / 1 0 / 1 ; e8 ; 0"))).isFalse();
    assertThat(sound(Puzzle.parse(" / / e7 c2 / 1 0 / 1 ; c1h ; 0"))).isFalse();
  }

  @Test
  void theFinderFindsAPuzzleAgainAndNoneWhereTwoMovesWin() {
    PuzzleFinder finder = new PuzzleFinder(new Thinker());
    assertThat(finder.find(SHIPPED.get(0).position())).contains(SHIPPED.get(0));
    assertThat(
            finder.find(
                PositionNotation.parse(Setup.STANDARD, "/ / e7 c2 / 1 0 / 1").orElseThrow()))
        .isEmpty();
  }

  @Test
  void mirrorImagesShareAnId() {
    assertThat(
            Stream.of(
                    "b3 / c5 / e7 a2 / 1 0 / 1",
                    "g3 / f5 / e7 i2 / 1 0 / 1",
                    "b6 / c4 / a8 e3 / 0 1 / 2",
                    "g6 / f4 / i8 e3 / 0 1 / 2",
                    "b3 / c5 / e7 a2 / 0 1 / 1")
                .map(position -> Puzzle.of(position, "e8", 0).id())
                .distinct())
        .hasSize(2);
  }

  private static boolean sound(Puzzle puzzle) {
    EndgameTables tables = new EndgameTables();
    Position position = puzzle.position();
    for (Move played : puzzle.solution()) {
      for (Move move :
          position.turn() == puzzle.position().turn() ? position.legalMoves() : List.<Move>of()) {
        if (tables.valueOf(position.play(move).orElseThrow()) != (move.equals(played) ? -1 : 1)) {
          return false;
        }
      }
      position = position.play(played).orElseThrow();
    }
    return true;
  }
}
