package org.quoridor.engine.game;

import java.time.Duration;
import java.util.Collections;
import java.util.List;

/**
 * The time that the players have.
 *
 * @param initial for the whole game, or on a daily clock for each move
 * @param increment what each move adds while the clocks run
 * @param reserve on a daily clock, further time for the whole game, which runs only once a move's
 *     own time is used up. Zero on any other clock
 */
public record TimeControl(Duration initial, Duration increment, Duration reserve) {
  /** Three minutes for the whole game. */
  public static final TimeControl DEFAULT = new TimeControl(Duration.ofMinutes(3), Duration.ZERO);

  private static final Duration DAILY_RESERVE = Duration.ofDays(5);
  private static final Duration SHORTEST_SILENCE = Duration.ofSeconds(45);

  /** A chess clock. */
  public TimeControl(Duration initial, Duration increment) {
    this(initial, increment, Duration.ZERO);
  }

  public static TimeControl daily(int daysPerMove) {
    return new TimeControl(Duration.ofDays(daysPerMove), Duration.ZERO, DAILY_RESERVE);
  }

  public boolean isDaily() {
    return !reserve.isZero();
  }

  /** What each seat's clock shows at the start. A daily clock includes the reserve. */
  public Duration startingClock() {
    return initial.plus(reserve);
  }

  /** A seat's clock after its move, given the clock at the start and at the end of its turn. */
  Duration afterMove(Duration atStart, Duration atEnd) {
    return isDaily() ? initial.plus(reserveLeft(atStart, atEnd)) : atEnd.plus(increment);
  }

  /** What is left of a daily clock's reserve, given the clock at the start of the turn and now. */
  Duration reserveLeft(Duration atStart, Duration now) {
    return Collections.min(List.of(atStart.minus(initial), now));
  }

  /** How long a disconnected player may be silent on their turn before an opponent can claim. */
  public Duration silenceAllowed() {
    Duration quarter = initial.dividedBy(4);
    return quarter.compareTo(SHORTEST_SILENCE) > 0 ? quarter : SHORTEST_SILENCE;
  }
}
