package org.quoridor.engine.coach;

import java.util.List;
import java.util.Optional;
import org.quoridor.engine.PositionNotation;
import org.quoridor.engine.Setup;

/** The course: the rules, and then a lesson for each {@link Tip}, with the tip's name. */
public final class Lessons {
  /**
   * Each row has an id, an aim, its steps and a position. Players' progress is stored by these ids.
   */
  private static final String TABLE =
      """
      steps-1 ; NEAREST ; 0 ; / / e8 a5 / 0 0 / 1
      steps-2 ; NEAREST ; 0 ; d4 / / e4 a8 / 0 0 / 1
      steps-3 ; NEAREST ; 0 ; e5 / d4 / e5 h8 / 0 0 / 1
      jumps-1 ; NEAREST ; 0 ; / / e4 e5 / 0 0 / 1
      jumps-2 ; NEAREST ; 0 ; / / c7 c8 / 0 0 / 1
      jumps-3 ; NEAREST ; 0 ; a4c4e4 / / d4 e4 / 0 0 / 1
      side_jumps-1 ; NEAREST ; 0 ; e5 / / e4 e5 / 0 0 / 1
      side_jumps-2 ; NEAREST ; 0 ; / / e8 e9 / 0 0 / 1
      side_jumps-3 ; NEAREST ; 0 ; e5 / d4 / e4 e5 / 0 0 / 1
      walls-1 ; DELAY ; 1 ; / / b2 f7 / 10 10 / 1
      walls-2 ; DELAY ; 2 ; / / e2 a6 / 10 10 / 1
      walls-3 ; DELAY ; 2 ; c4e4 / d5 / b2 e6 / 8 9 / 1
      path_rule-1 ; DELAY ; 1 ; d5 / c4e4 / g3 d4 / 8 9 / 1
      path_rule-2 ; DELAY ; 2 ; a6 / b3b5 / f3 a3 / 8 9 / 1
      path_rule-3 ; DELAY ; 2 ; a6c6e6g6 / h5 / e2 c8 / 8 7 / 1
      count_paths-1 ; NEAREST ; 0 ; e6 / d5f5 / e5 h8 / 0 0 / 1
      count_paths-2 ; NEAREST ; 0 ; b5d5f5h7 / g6 / f5 a9 / 0 0 / 1
      count_paths-3 ; DELAY ; 4 ; a3c3e3 / / h4 b4 / 8 9 / 1
      wait_with_walls-1 ; WALL_OR_STEP ; 3 ; / / e2 e8 / 10 10 / 1
      wait_with_walls-2 ; WALL_OR_STEP ; 3 ; / c2c4e2e4 / g5 d3 / 8 8 / 1
      wait_with_walls-3 ; WALL_OR_STEP ; 3 ; c6 / / f3 f7 / 10 9 / 1
      pair_walls-1 ; DELAY ; 2 ; a4 / / f3 a6 / 9 10 / 1
      pair_walls-2 ; DELAY ; 3 ; d4 / c5 / g3 d5 / 8 10 / 1
      pair_walls-3 ; DELAY ; 4 ; a3c3 / / g4 b4 / 8 10 / 1
      stay_open-1 ; DELAY_SAFELY ; 1 ; / / e3 e7 / 10 10 / 1
      stay_open-2 ; DELAY_SAFELY ; 2 ; a5c5 / / d3 c7 / 9 9 / 1
      stay_open-3 ; DELAY_SAFELY ; 2 ; c5e5g5 / / b4 c7 / 8 9 / 1
      keep_last_walls-1 ; WIN ; 0 ; / / e7 a2 / 1 0 / 1
      keep_last_walls-2 ; WIN ; 0 ; c8 / a3g3c4 / e6 h3 / 1 0 / 1
      keep_last_walls-3 ; WIN ; 0 ; d5f7 / a1b1 / d6 c3 / 1 0 / 1
      """;

  public static final List<Exercise> EXERCISES = TABLE.lines().map(Lessons::parse).toList();

  private Lessons() {}

  public static Optional<Exercise> find(String id) {
    return EXERCISES.stream().filter(exercise -> exercise.id().equals(id)).findFirst();
  }

  private static Exercise parse(String row) {
    String[] fields = row.split(" ; ", -1);
    return new Exercise(
        fields[0],
        PositionNotation.parse(Setup.STANDARD, fields[3]).orElseThrow(),
        Exercise.Aim.valueOf(fields[1]),
        Integer.parseInt(fields[2]));
  }
}
