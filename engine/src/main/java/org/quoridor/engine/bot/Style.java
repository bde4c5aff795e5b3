package org.quoridor.engine.bot;

/**
 * A way of playing that is not one of the levels, such as a simulated person's.
 *
 * @param depth the most plies to search, from 1
 * @param nodes the most positions to search, after the first two plies
 * @param counting it judges by counting steps and walls, without the network, and considers only
 *     moves that change a path
 * @param noise the most that is added at random to a move's score, in steps
 * @param wallShare the share of its turns on which it considers walls
 */
public record Style(int depth, int nodes, boolean counting, double noise, double wallShare) {
  public Style {
    if (depth < 1 || nodes < 1 || !(noise >= 0 && noise <= 25)) {
      throw new IllegalArgumentException(
          "Depth and nodes must be positive, and noise from 0 to 25");
    }
  }

  /** The engine's best play within so many nodes. */
  public static Style engine(int nodes) {
    return new Style(SearchLimits.MAX_DEPTH, nodes, false, 0, 1);
  }
}
