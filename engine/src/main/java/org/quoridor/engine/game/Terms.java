package org.quoridor.engine.game;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.quoridor.engine.Position;

/**
 * What is agreed before a game.
 *
 * @param timeControl null for an untimed game
 * @param queued whether the queue paired the players, who are then expected at once
 */
public record Terms(Position start, @Nullable TimeControl timeControl, boolean queued) {
  private static final Duration QUEUE_FIRST_MOVE = Duration.ofSeconds(30);
  private static final Duration TABLE_FIRST_MOVE = Duration.ofMinutes(10);

  /** How long each player of a timed game has to move before the clocks start. */
  public Duration firstMoveWindow() {
    return queued ? QUEUE_FIRST_MOVE : TABLE_FIRST_MOVE;
  }

  public int players() {
    return start.setup().players();
  }
}
