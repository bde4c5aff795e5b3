package org.quoridor.engine;

import java.util.List;

/** Short ways to write positions and moves in tests. */
public final class Fixtures {
  public static final Setup FOUR = Setup.find(Mode.CLASSIC, 9, 4).orElseThrow();

  /** Seat 1 on a9 has no walls, a wall below it, and two pawns in a row beside it. */
  public static final String BOXED_IN = "a8 /  / e5 a9 b9 c9 / 5 0 5 5 / 1";

  /** A standard game with ten walls placed and both paths bent. */
  public static final String MIDDLE_GAME = "d3f3h3d6f6b7 / c4d5e4f7 / e4 e6 / 5 5 / 1";

  private Fixtures() {}

  public static Move move(String text) {
    return MoveNotation.parse(text).orElseThrow();
  }

  public static Position position(Setup setup, String text) {
    return PositionNotation.parse(setup, text).orElseThrow();
  }

  static Position after(Setup setup, String moves) {
    return Transcript.parse(moves).orElseThrow().replay(Position.start(setup)).orElseThrow();
  }

  static List<String> steps(Position position) {
    return position.steps().stream().map(Square::toString).toList();
  }

  static <E> E cause(Checked<?, E> checked) {
    return checked.fold(
        value -> {
          throw new AssertionError("Expected a refusal, but got " + value);
        },
        cause -> cause);
  }
}
