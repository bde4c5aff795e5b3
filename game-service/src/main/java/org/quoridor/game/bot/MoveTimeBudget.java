package org.quoridor.game.bot;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import org.quoridor.engine.game.Game;
import org.quoridor.engine.game.TimeControl;

/** How long a bot may take over a move. */
final class MoveTimeBudget {
  /** The longest that a player should wait for a bot. */
  static final Duration LONGEST = Duration.ofSeconds(1);

  /** Clock time kept in reserve for storing moves, and for failover from a dead replica. */
  private static final Duration RESERVE = Duration.ofSeconds(3);

  /** Each move uses about 1/25 of the remaining time, so the clock never runs out. */
  private static final int MOVES_TO_PLAN_FOR = 25;

  private MoveTimeBudget() {}

  static Duration allowance(Game game, Instant now) {
    TimeControl control = game.terms().timeControl();
    if (control == null) {
      return LONGEST;
    }
    Duration spare = game.clock(game.position().turn(), now).orElseThrow().minus(RESERVE);
    if (spare.isNegative()) {
      return Duration.ZERO;
    }
    return Collections.min(
        List.of(
            LONGEST,
            spare,
            spare.dividedBy(MOVES_TO_PLAN_FOR).plus(control.increment().dividedBy(2))));
  }
}
