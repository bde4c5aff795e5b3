package org.quoridor.game.domain;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.quoridor.engine.Position;
import org.quoridor.engine.game.Terms;
import org.quoridor.engine.game.TimeControl;

/**
 * How a game is treated, apart from its board and clock.
 *
 * @param exclusive each player can be in only one such game at a time
 * @param reported its ending is published to the other services
 * @param firstMove how long each player of a timed game has to move before the clocks start
 * @param noShowForfeits a player who misses the first move, or aborts, loses without a rating
 *     change; otherwise the game is aborted
 */
public record GamePolicy(
    boolean rated,
    boolean exclusive,
    boolean reported,
    Duration firstMove,
    boolean noShowForfeits) {
  /** For tables, bots, games on one device, and unrated rematches. */
  public static final GamePolicy CASUAL =
      new GamePolicy(false, false, false, Duration.ofMinutes(10), false);

  public static final GamePolicy RATED_REMATCH =
      new GamePolicy(true, true, true, Duration.ofSeconds(30), false);

  public static GamePolicy challenge(boolean rated, boolean timed) {
    return new GamePolicy(rated, timed, timed, Duration.ofMinutes(2), false);
  }

  public static GamePolicy queue(boolean rated) {
    return new GamePolicy(rated, true, true, Duration.ofSeconds(30), false);
  }

  public static GamePolicy tournament(boolean rated) {
    return new GamePolicy(rated, true, true, Duration.ofSeconds(30), true);
  }

  public Terms terms(Position start, @Nullable TimeControl clock) {
    return new Terms(start, clock, firstMove, noShowForfeits);
  }
}
