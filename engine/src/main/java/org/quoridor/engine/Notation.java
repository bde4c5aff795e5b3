package org.quoridor.engine;

/** The ways in which sources name squares and walls. */
public enum Notation {
  /**
   * Ours: the first player starts on rank 1, and a wall is named by the lower left of its four
   * squares.
   */
  STANDARD,
  /** A wall is named by the upper left of its four squares, so {@code e7h} is our {@code e6h}. */
  WALLS_FROM_ABOVE,
  /**
   * Ranks count from the other side, so on 9x9 {@code e8} is our {@code e2} and {@code e3h} our
   * {@code e6h}.
   */
  FIRST_PLAYER_ON_TOP,
  /**
   * The Quoridor Text Protocol's: ranks count from the other side, and a wall is named by its upper
   * left square as seen from there. On 9x9 {@code E8} is our {@code e2} and {@code E4 h} our {@code
   * e6h}.
   */
  QTP;

  /** The move in standard notation. One that is off the board stays off it. */
  public Move toStandard(Move written, int size) {
    if (written instanceof Wall wall) {
      return toStandard(wall, size);
    }
    return written instanceof Move.Step step ? new Move.Step(toStandard(step.to(), size)) : written;
  }

  Wall toStandard(Wall written, int size) {
    int rank = written.corner().rank();
    int standard =
        switch (this) {
          case STANDARD -> rank;
          // There is no wall below rank 1, and none on the last rank in standard notation.
          case WALLS_FROM_ABOVE -> rank == 0 ? size - 1 : rank - 1;
          case FIRST_PLAYER_ON_TOP -> rank > size - 2 ? rank : size - 2 - rank;
          case QTP -> toStandard(written.corner(), size).rank();
        };
    return new Wall(new Square(written.corner().file(), standard), written.orientation());
  }

  public Square toStandard(Square written, int size) {
    return (this == FIRST_PLAYER_ON_TOP || this == QTP) && written.rank() < size
        ? new Square(written.file(), size - 1 - written.rank())
        : written;
  }
}
