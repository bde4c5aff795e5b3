package org.quoridor.engine.bot;

/**
 * What one move says about whether its player had an engine's help.
 *
 * @param hard two shallow searches, one with the network and one that counts steps, both miss the
 *     engine's move
 * @param agreed the move was the engine's
 * @param loss the chance of winning that the move gave away, from 0 to 1
 */
public record Assessment(boolean hard, boolean agreed, double loss) {
  /** A game's first plies are played from memory, and are not worth assessing. */
  public static final int OPENING_PLIES = 6;

  /** Later plies are left out, so that a very long game holds up no others. */
  public static final int MAX_PLIES = 120;
}
