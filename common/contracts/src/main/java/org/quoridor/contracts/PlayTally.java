package org.quoridor.contracts;

/** A player's moves as the engine assesses them, in easy positions and in hard ones. */
public record PlayTally(MoveTally easy, MoveTally hard) {
  public static final PlayTally NONE = new PlayTally(MoveTally.NONE, MoveTally.NONE);

  public static PlayTally of(boolean hard, MoveTally move) {
    return hard ? new PlayTally(MoveTally.NONE, move) : new PlayTally(move, MoveTally.NONE);
  }

  public PlayTally plus(PlayTally other) {
    return new PlayTally(easy.plus(other.easy), hard.plus(other.hard));
  }
}
