package org.quoridor.engine;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** A way to show a game for two in which it stays the same game. */
public enum Symmetry {
  SAME(false, false),

  /** Left and right are exchanged. */
  MIRRORED(true, false),

  /** The players are exchanged, and so are the top and the bottom. */
  FLIPPED(false, true),
  ROTATED(true, true);

  private final boolean mirrored;
  private final boolean flipped;

  Symmetry(boolean mirrored, boolean flipped) {
    this.mirrored = mirrored;
    this.flipped = flipped;
  }

  /** Those of a set-up for two. A race has one goal, and so cannot be turned upside down. */
  public static List<Symmetry> allOf(Setup setup) {
    return setup.mode() == Mode.RACE ? List.of(SAME, MIRRORED) : List.of(values());
  }

  /** Takes a move on the 9×9 board. */
  public Move of(Move move) {
    return of(move, Square.MAX_SIZE);
  }

  public Move of(Move move, int size) {
    if (move instanceof Wall wall) {
      return new Wall(of(wall.corner(), size - 2), wall.orientation());
    }
    return move instanceof Move.Step step ? new Move.Step(of(step.to(), size - 1)) : move;
  }

  /** Takes a position with two pawns. */
  public Position of(Position position) {
    int first = flipped ? 1 : 0;
    int last = position.setup().size() - 1;
    String text =
        String.format(
            Locale.ROOT,
            "%s / %s / %s %s / %d %d / %d",
            corners(position, true),
            corners(position, false),
            of(position.pawn(first).orElseThrow(), last),
            of(position.pawn(1 - first).orElseThrow(), last),
            position.wallsLeft(first),
            position.wallsLeft(1 - first),
            position.turn() == first ? 1 : 2);
    return PositionNotation.parse(position.setup(), text).orElseThrow();
  }

  private String corners(Position position, boolean horizontal) {
    return position.walls().stream()
        .filter(wall -> wall.horizontal() == horizontal)
        .map(wall -> of(wall.corner(), position.setup().size() - 2).toString())
        .collect(Collectors.joining());
  }

  private Square of(Square square, int last) {
    return new Square(
        mirrored ? last - square.file() : square.file(),
        flipped ? last - square.rank() : square.rank());
  }
}
