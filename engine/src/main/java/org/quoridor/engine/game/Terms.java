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
  private static final Duration QUEUE_FIRST_MOVE = Duration.ofSeconds(30);
  private static final Duration TABLE_FIRST_MOVE = Duration.ofMinutes(10);

  /**
   * The terms of a queue game, which allow 30 seconds for a first move, or of a table: 10 minutes.
   */
  public Terms(Position start, @Nullable TimeControl timeControl, boolean queued) {
    this(start, timeControl, queued ? QUEUE_FIRST_MOVE : TABLE_FIRST_MOVE, false);
  }

  /** Whether the players are expected at once, as they are in a queue game. */
  public boolean queued() {
    return firstMoveWindow.compareTo(QUEUE_FIRST_MOVE) <= 0;
  }

  public int players() {
    return start.setup().players();
  }
}
