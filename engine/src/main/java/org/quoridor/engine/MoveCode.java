package org.quoridor.engine;

import org.quoridor.engine.Wall.Orientation;

/** Moves as numbers below {@link #COUNT}, for code that must not allocate. A step is its square. */
public final class MoveCode {
  public static final int COUNT = 256;
  public static final int PASS = 127;

  /** A code that stands for no move at all. */
  public static final int NONE = 126;

  // Each orientation has a run of 64 codes, one for each slot.
  private static final int HORIZONTAL = 128;
  private static final int VERTICAL = 192;

  private MoveCode() {}

  public static int wall(int slot, boolean horizontal) {
    return (horizontal ? HORIZONTAL : VERTICAL) + slot;
  }

  public static boolean isWall(int code) {
    return code >= HORIZONTAL;
  }

  /** Whether a wall's code is that of a horizontal one. */
  public static boolean isHorizontal(int code) {
    return code < VERTICAL;
  }

  public static int slot(int code) {
    return code & (Long.SIZE - 1);
  }

  /** The code of a move that lies on the board. */
  public static int of(Move move) {
    if (move instanceof Wall wall) {
      return wall(wall.slot(), wall.horizontal());
    }
    return move instanceof Move.Step step ? step.to().index() : PASS;
  }

  public static Move toMove(int code) {
    if (isWall(code)) {
      return Wall.at(
          slot(code), isHorizontal(code) ? Orientation.HORIZONTAL : Orientation.VERTICAL);
    }
    return code == PASS ? Move.PASS : new Move.Step(Square.at(code));
  }
}
