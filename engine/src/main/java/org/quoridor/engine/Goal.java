package org.quoridor.engine;

/** The squares on which a pawn wins, as seen by the first player. */
public enum Goal {
  TOP,
  BOTTOM,
  LEFT,
  RIGHT,
  CENTER;

  /** Whether the square belongs to this goal on a board of the given size. */
  public boolean contains(Square square, int size) {
    return switch (this) {
      case TOP -> square.rank() == size - 1;
      case BOTTOM -> square.rank() == 0;
      case LEFT -> square.file() == 0;
      case RIGHT -> square.file() == size - 1;
      case CENTER -> square.file() == size / 2 && square.rank() == size / 2;
    };
  }
}
