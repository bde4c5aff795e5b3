package org.quoridor.engine.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.quoridor.engine.Checked;
import org.quoridor.engine.Move;
import org.quoridor.engine.MoveNotation;
import org.quoridor.engine.NaiveRules;
import org.quoridor.engine.Position;
import org.quoridor.engine.Refusal;
import org.quoridor.engine.puzzle.EndgameProofs;
import org.quoridor.engine.puzzle.EndgameTables;

class LessonsTest {
  private final EndgameProofs proofs = new EndgameProofs();

  static List<Exercise> exercises() {
    return Lessons.EXERCISES;
  }

  @Test
  void everyTipHasALessonOfThreeExercises() {
    assertThat(Lessons.EXERCISES).extracting(Exercise::id).doesNotHaveDuplicates();
    for (Tip tip : Tip.values()) {
      assertThat(Lessons.EXERCISES)
          .filteredOn(it -> it.lesson().equalsIgnoreCase(tip.name()))
          .hasSize(3);
    }
  }

  @ParameterizedTest
  @MethodSource("exercises")
  void anExerciseAcceptsExactlyTheMovesThatAchieveItsAim(Exercise exercise) {
    List<Move> legal = exercise.position().legalMoves();
    List<Move> expected = achieving(exercise, legal);

    assertThat(legal.stream().filter(move -> exercise.accepts(move, proofs)))
        .containsExactlyElementsOf(expected);
    assertThat(expected).contains(exercise.solution(proofs)).hasSizeLessThan(legal.size());
  }

  @Test
  void theHintIsAWallRightInFrontOfTheOpponent() {
    assertThat(Lessons.find("walls-1").orElseThrow().solution(proofs)).hasToString("e6h");
  }

  @Test
  void whereTheAimIsToWinEveryMoveIsPlayedOutToTheWinnersGoal() {
    for (Exercise exercise :
        Lessons.EXERCISES.stream().filter(it -> it.aim() == Exercise.Aim.WIN).toList()) {
      for (Move move : exercise.position().legalMoves()) {
        Position end = exercise.position().play(move).orElseThrow();
        for (Move next : exercise.playAfter(move, proofs)) {
          end = end.play(next).orElseThrow();
        }
        assertThat(end.winner())
            .as("%s in %s", move, exercise.id())
            .hasValue(exercise.accepts(move, proofs) ? 0 : 1);
      }
    }
  }

  @Test
  void eachExerciseOnThePathRuleHasAWallThatTheRuleForbids() {
    Map<String, String> closing =
        Map.of("path_rule-1", "d3h", "path_rule-2", "a2h", "path_rule-3", "h4h");
    closing.forEach(
        (id, wall) ->
            assertThat(
                    Lessons.find(id)
                        .orElseThrow()
                        .position()
                        .play(MoveNotation.parse(wall).orElseThrow()))
                .isEqualTo(Checked.invalid(Refusal.WALL_BLOCKS_PATH)));
  }

  /** By rules and a solver that share no code with the exercises'. */
  private static List<Move> achieving(Exercise exercise, List<Move> legal) {
    Position start = exercise.position();
    Function<Move, Position> after = move -> start.play(move).orElseThrow();
    List<Move> steps = legal.stream().filter(Move.Step.class::isInstance).toList();
    int least = steps.stream().mapToInt(move -> path(after.apply(move), 0)).min().orElseThrow();
    List<Move> nearest =
        steps.stream().filter(move -> path(after.apply(move), 0) == least).toList();
    List<Move> delaying =
        legal.stream()
            .filter(move -> path(after.apply(move), 1) >= path(start, 1) + exercise.steps())
            .toList();
    EndgameTables tables = new EndgameTables();
    return switch (exercise.aim()) {
      case NEAREST -> nearest;
      case DELAY -> delaying;
      case DELAY_SAFELY ->
          delaying.stream().filter(move -> path(after.apply(move), 0) == path(start, 0)).toList();
      case WALL_OR_STEP -> delaying.isEmpty() ? nearest : delaying;
      case WIN -> legal.stream().filter(move -> tables.valueOf(after.apply(move)) == -1).toList();
    };
  }

  private static int path(Position position, int seat) {
    return new NaiveRules(position).distance(position.walls(), seat);
  }
}
