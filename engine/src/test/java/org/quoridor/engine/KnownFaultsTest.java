package org.quoridor.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quoridor.engine.Fixtures.FOUR;
import static org.quoridor.engine.Fixtures.after;
import static org.quoridor.engine.Fixtures.cause;
import static org.quoridor.engine.Fixtures.move;
import static org.quoridor.engine.Fixtures.position;
import static org.quoridor.engine.Fixtures.steps;
import static org.quoridor.engine.Setup.STANDARD;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Mistakes that implementations of Quoridor are known to make. */
class KnownFaultsTest {
  @ParameterizedTest
  @CsvSource({"e3h, e3v", "e3v, e3h"})
  void wallsMayNotCross(String first, String second) {
    assertThat(cause(after(STANDARD, first).play(move(second)))).isEqualTo(Refusal.WALL_CROSSES);
  }

  @ParameterizedTest
  @CsvSource({"e3h, e3h", "e3h, d3h", "e3h, f3h", "e3v, e2v", "e3v, e4v"})
  void wallsMayNotOverlapEvenByHalf(String first, String second) {
    assertThat(cause(after(STANDARD, first).play(move(second)))).isEqualTo(Refusal.WALL_OVERLAPS);
  }

  @ParameterizedTest
  @CsvSource({"c3h e3h, d3v", "d2v d4v, d3h", "h3h, a4h"})
  void aWallMayPassBetweenTwoThatStandEndToEnd(String walls, String between) {
    assertThat(after(STANDARD, walls).legalMoves()).contains(move(between));
  }

  @ParameterizedTest
  @CsvSource({
    "e3h, e3, e4", "e3h, f3, f4", "e3h, e4, e3", "e3h, f4, f3",
    "e3v, e3, f3", "e3v, e4, f4", "e3v, f3, e3", "e3v, f4, e4"
  })
  void aWallBlocksBothOfItsSquaresBothWays(String wall, String from, String to) {
    String walls = wall.endsWith("h") ? "e3 / " : " / e3";
    Position position = position(STANDARD, walls + " / " + from + " e9 / 9 10 / 1");
    assertThat(steps(position)).hasSize(3).doesNotContain(to);
  }

  @Test
  void aPawnJumpsAnotherAndNeverLandsOnIt() {
    Position position = position(STANDARD, " / / e4 e5 / 10 10 / 1");
    assertThat(steps(position)).containsExactlyInAnyOrder("e3", "d4", "f4", "e6");
    assertThat(cause(position.play(move("e5")))).isEqualTo(Refusal.ILLEGAL_STEP);
  }

  @Test
  void anOpponentOnTheEdgeCanBeSideStepped() {
    Position position = position(STANDARD, " / / e8 e9 / 10 10 / 1");
    assertThat(steps(position)).containsExactlyInAnyOrder("e7", "d8", "f8", "d9", "f9");
    assertThat(position.play(move("d9")).orElseThrow().winner()).hasValue(0);
  }

  @Test
  void aSideStepDoesNotGoThroughAWall() {
    assertThat(steps(position(STANDARD, "e5 / d5 / e4 e5 / 9 9 / 1")))
        .containsExactlyInAnyOrder("e3", "d4", "f4", "f5");
  }

  @Test
  void twoPawnsAreNeverJumpedButOpenTheSides() {
    assertThat(steps(position(FOUR, " / / e4 e5 e6 i5 / 5 5 5 5 / 1")))
        .containsExactlyInAnyOrder("e3", "d4", "f4", "d5", "f5");
  }

  @Test
  void aWallMayNotSealInItsOwnPlacer() {
    assertThat(cause(after(STANDARD, "d1v f1v").play(move("e2h"))))
        .isEqualTo(Refusal.WALL_BLOCKS_PATH);
  }

  @Test
  void aBoxedInPawnPassesAndNoOtherMay() {
    Position start = position(FOUR, Fixtures.BOXED_IN);
    assertThat(cause(start.play(Move.PASS))).isEqualTo(Refusal.ILLEGAL_STEP);

    Position boxedIn = start.play(move("e6")).orElseThrow();
    assertThat(boxedIn.legalMoves()).isEmpty();
    assertThat(boxedIn.play(Move.PASS).orElseThrow().turn()).isEqualTo(2);
  }

  @Test
  void aPawnCanHaveMoreThanFiveSteps() {
    assertThat(steps(position(FOUR, "e6d3 / / e5 e6 e4 i5 / 4 4 5 5 / 1")))
        .containsExactlyInAnyOrder("d5", "f5", "d6", "f6", "d4", "f4");
  }

  @ParameterizedTest
  @CsvSource({"9, 2, 10", "9, 3, 6", "9, 4, 5", "7, 2, 7"})
  void eachPlayerStartsWithTheRightWallsInEveryMode(int size, int players, int walls) {
    for (Mode mode : Mode.values()) {
      Position start = Position.start(Setup.find(mode, size, players).orElseThrow());
      assertThat(IntStream.range(0, players).map(start::wallsLeft)).containsOnly(walls);
    }
  }

  @Test
  void theSecondPlayerUsesTheSameNotationAndHeadsForRankOne() {
    assertThat(after(STANDARD, "e2 e8 e3 a1h")).hasToString("a1 /  / e3 e8 / 10 9 / 1");

    Position nearlyHome = position(STANDARD, " / / a5 e2 / 10 10 / 2");
    assertThat(nearlyHome.play(move("e1")).orElseThrow().winner()).hasValue(1);
    assertThat(after(STANDARD, "e2 d9").winner()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"9, i1h", "9, a9v", "7, g1h", "7, a7v", "7, h1", "7, d8"})
  void movesStayOnTheBoard(int size, String text) {
    Position start = Position.start(Setup.find(Mode.CLASSIC, size, 2).orElseThrow());
    assertThat(cause(start.play(move(text)))).isEqualTo(Refusal.OFF_BOARD);
  }

  @Test
  void wallsRunOut() {
    Position position = position(STANDARD, " / / e1 e9 / 0 10 / 1");
    assertThat(cause(position.play(move("a1h")))).isEqualTo(Refusal.NO_WALLS_LEFT);
  }
}
