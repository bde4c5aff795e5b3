package org.quoridor.contracts;

import org.jspecify.annotations.Nullable;

/**
 * A player's moves as the routine search assesses them, in easy positions and in hard ones.
 *
 * @param deep null unless the game was analysed deeply
 */
public record PlayTally(MoveTally easy, MoveTally hard, @Nullable DeepTally deep) {
  public static final PlayTally NONE = new PlayTally(MoveTally.NONE, MoveTally.NONE, null);

  public static PlayTally of(boolean hard, MoveTally move) {
    return hard
        ? new PlayTally(MoveTally.NONE, move, null)
        : new PlayTally(move, MoveTally.NONE, null);
  }

  public PlayTally plus(PlayTally other) {
    PlayTally sum = new PlayTally(easy.plus(other.easy), hard.plus(other.hard), deep);
    return other.deep == null ? sum : sum.plus(other.deep);
  }

  public PlayTally plus(DeepTally moves) {
    return new PlayTally(easy, hard, deep == null ? moves : deep.plus(moves));
  }
}
