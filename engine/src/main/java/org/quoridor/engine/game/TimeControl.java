package org.quoridor.engine.game;

import java.time.Duration;

/** The time that each player starts with, and what each move adds while the clocks run. */
public record TimeControl(Duration initial, Duration increment) {
  /** Three minutes for the whole game. */
  public static final TimeControl DEFAULT = new TimeControl(Duration.ofMinutes(3), Duration.ZERO);

  private static final Duration SHORTEST_SILENCE = Duration.ofSeconds(45);

  /** How long a disconnected player may be silent on their turn before an opponent can claim. */
  public Duration silenceAllowed() {
    Duration quarter = initial.dividedBy(4);
    return quarter.compareTo(SHORTEST_SILENCE) > 0 ? quarter : SHORTEST_SILENCE;
  }
}
