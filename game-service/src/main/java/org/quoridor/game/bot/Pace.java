package org.quoridor.game.bot;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import org.quoridor.engine.game.Game;
import org.quoridor.engine.game.TimeControl;

/** How long a bot may take over a move. */
final class Pace {
  /** Nobody wants to wait longer for a bot. */
  static final Duration LONGEST = Duration.ofSeconds(1);

  /** Kept on the clock for storing moves, and for taking over from a replica that died. */
  private static final Duration RESERVE = Duration.ofSeconds(3);

  /** What is left shrinks by this share with each move, and so never runs out. */
  private static final int MOVES_TO_PLAN_FOR = 25;

  private Pace() {}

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
