package org.quoridor.engine;

import static org.quoridor.engine.Goal.BOTTOM;
import static org.quoridor.engine.Goal.CENTER;
import static org.quoridor.engine.Goal.LEFT;
import static org.quoridor.engine.Goal.RIGHT;
import static org.quoridor.engine.Goal.TOP;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A way to lay out a game. Seats move in the order of {@code starts}. */
public record Setup(Mode mode, int size, int wallsEach, List<Square> starts, List<Goal> goals) {
  /** Classic Quoridor for two on the full board. */
  public static final Setup STANDARD = entry(Mode.CLASSIC, 9, 10, "e1 e9", TOP, BOTTOM);

  public static final List<Setup> ALL =
      List.of(
          STANDARD,
          entry(Mode.CLASSIC, 7, 7, "d1 d7", TOP, BOTTOM),
          entry(Mode.CLASSIC, 9, 6, "e1 a5 e9", TOP, RIGHT, BOTTOM),
          entry(Mode.CLASSIC, 9, 5, "e1 a5 e9 i5", TOP, RIGHT, BOTTOM, LEFT),
          entry(Mode.CENTER, 9, 10, "e1 e9", CENTER, CENTER),
          entry(Mode.CENTER, 7, 7, "d1 d7", CENTER, CENTER),
          entry(Mode.CENTER, 9, 6, "e1 a5 e9", CENTER, CENTER, CENTER),
          entry(Mode.CENTER, 9, 5, "e1 a5 e9 i5", CENTER, CENTER, CENTER, CENTER),
          entry(Mode.RACE, 9, 10, "c1 g1", TOP, TOP),
          entry(Mode.RACE, 7, 7, "b1 f1", TOP, TOP),
          entry(Mode.RACE, 9, 6, "b1 e1 h1", TOP, TOP, TOP),
          entry(Mode.RACE, 9, 5, "b1 d1 f1 h1", TOP, TOP, TOP, TOP));

  public Setup {
    starts = List.copyOf(starts);
    goals = List.copyOf(goals);
  }

  public static Optional<Setup> find(Mode mode, int size, int players) {
    return ALL.stream()
        .filter(setup -> setup.mode == mode && setup.size == size && setup.players() == players)
        .findFirst();
  }

  private static Setup entry(Mode mode, int size, int wallsEach, String starts, Goal... goals) {
    List<Square> squares = Arrays.stream(starts.split(" ")).map(Square::of).toList();
    return new Setup(mode, size, wallsEach, squares, List.of(goals));
  }

  public int players() {
    return starts.size();
  }

  @Override
  public String toString() {
    return mode.name().toLowerCase(Locale.ROOT) + " " + size + "x" + size + " for " + players();
  }
}
