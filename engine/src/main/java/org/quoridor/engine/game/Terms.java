package org.quoridor.engine.game;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.quoridor.engine.Position;

/**
 * What is agreed before a game.
 *
 * @param timeControl null for an untimed game
 * @param firstMoveWindow how long each player of a timed game has to move before the clocks start
 * @param noShowForfeits whether a player who misses that, or aborts, loses; otherwise the game is
 *     aborted
 */
public record Terms(
    Position start,
    @Nullable TimeControl timeControl,
    Duration firstMoveWindow,
    boolean noShowForfeits) {

  /** The terms of a game without clocks. */
  public static Terms untimed(Position start) {
    return new Terms(start, null, Duration.ZERO, false);
  }

  public int players() {
    return start.setup().players();
  }
}
