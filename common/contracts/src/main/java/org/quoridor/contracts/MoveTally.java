package org.quoridor.contracts;

/**
 * Sums over a player's moves in positions of one difficulty.
 *
 * @param agreed the moves that were the engine's choice
 * @param loss the chance of winning that the moves gave away, each from 0 to 1
 * @param millis the time that they took
 */
public record MoveTally(int moves, int agreed, double loss, long millis) {
  public static final MoveTally NONE = new MoveTally(0, 0, 0, 0);

  public static MoveTally of(boolean agreed, double loss, long millis) {
    return new MoveTally(1, agreed ? 1 : 0, loss, millis);
  }

  public MoveTally plus(MoveTally other) {
    return new MoveTally(
        moves + other.moves, agreed + other.agreed, loss + other.loss, millis + other.millis);
  }
}
