package org.quoridor.contracts;

import org.jspecify.annotations.Nullable;

/** How quickly a game is played. */
public enum Pace {
  /** On a clock, with the players at the board. */
  LIVE,
  UNTIMED;

  public static Pace of(@Nullable ClockSpec clock) {
    return clock == null ? UNTIMED : LIVE;
  }
}
