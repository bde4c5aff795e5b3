package org.quoridor.engine;

import java.util.Locale;
import java.util.stream.Collectors;

/** A way to show the standard game in which it stays the same game. */
public enum Symmetry {
  SAME(false, false),

  /** Left and right are exchanged. */
  MIRRORED(true, false),

  /** The players are exchanged, and so are the top and the bottom. */
  FLIPPED(false, true),
  ROTATED(true, true);

  private static final int LAST = Square.MAX_SIZE - 1;

  private final boolean mirrored;
  private final boolean flipped;

  Symmetry(boolean mirrored, boolean flipped) {
    this.mirrored = mirrored;
    this.flipped = flipped;
  }

  public Move of(Move move) {
    if (move instanceof Wall wall) {
      return new Wall(of(wall.corner(), LAST - 1), wall.orientation());
    }
    return move instanceof Move.Step step ? new Move.Step(of(step.to(), LAST)) : move;
  }

  /** Takes a position of {@link Setup#STANDARD} with both pawns on the board. */
  public Position of(Position position) {
    int first = flipped ? 1 : 0;
    String text =
        String.format(
            Locale.ROOT,
            "%s / %s / %s %s / %d %d / %d",
            corners(position, true),
            corners(position, false),
            of(position.pawn(first).orElseThrow(), LAST),
            of(position.pawn(1 - first).orElseThrow(), LAST),
            position.wallsLeft(first),
            position.wallsLeft(1 - first),
            position.turn() == first ? 1 : 2);
    return PositionNotation.parse(Setup.STANDARD, text).orElseThrow();
  }

  private String corners(Position position, boolean horizontal) {
    return position.walls().stream()
        .filter(wall -> wall.horizontal() == horizontal)
        .map(wall -> of(wall.corner(), LAST - 1).toString())
        .collect(Collectors.joining());
  }

  private Square of(Square square, int last) {
    return new Square(
        mirrored ? last - square.file() : square.file(),
        flipped ? last - square.rank() : square.rank());
  }
}
