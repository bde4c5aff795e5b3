package org.quoridor.contracts;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** How quickly a game is played. */
public enum Pace {
  /** On a clock, with the players at the board. */
  LIVE,
  /** With days for each move. */
  DAILY,
  UNTIMED;

  /** How long an offer of a daily or untimed game waits, whether or not its maker is online. */
  public static final Duration OFFERS_WAIT = Duration.ofDays(7);

  public static Pace of(@Nullable ClockSpec clock) {
    if (clock == null) {
      return UNTIMED;
    }
    return clock.daysPerMove() == null ? LIVE : DAILY;
  }
}
