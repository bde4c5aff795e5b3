package org.quoridor.engine;

/**
 * All the shortest paths of one pawn, as {@link Board#trace} last found them. A wall that cuts none
 * of them cannot change the route, so most walls need no flood fill.
 */
public final class Route {
  /** The bit of {@link #highSquares} for square {@code n} is {@code n - LOW_SQUARES}. */
  public static final int LOW_SQUARES = Squares.LOW_BITS;

  int length;
  long low;
  long high;
  long horizontalCuts;
  long verticalCuts;

  public int length() {
    return length;
  }

  /** The squares below {@link #LOW_SQUARES} that lie on a shortest path, a bit for each. */
  public long lowSquares() {
    return low;
  }

  public long highSquares() {
    return high;
  }

  public boolean passes(int square) {
    return Squares.contains(low, high, square);
  }

  public boolean meets(Route other) {
    return ((low & other.low) | (high & other.high)) != 0;
  }

  /** The slots, free or not, where a wall would cut a shortest path. */
  public long cuts(boolean horizontal) {
    return horizontal ? horizontalCuts : verticalCuts;
  }

  public boolean isCutBy(int wallCode) {
    return (cuts(MoveCode.isHorizontal(wallCode)) >>> MoveCode.slot(wallCode) & 1) != 0;
  }

  public void copy(Route other) {
    length = other.length;
    low = other.low;
    high = other.high;
    horizontalCuts = other.horizontalCuts;
    verticalCuts = other.verticalCuts;
  }
}
