package org.quoridor.game.domain;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.Source;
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
 * @param competitive it has no takebacks, and its players may not use the engine meanwhile
 */
public record GamePolicy(
    boolean rated,
    boolean exclusive,
    boolean reported,
    Duration firstMove,
    boolean noShowForfeits,
    boolean competitive) {

  /**
   * For tables, bots, games on one device, imports and unrated rematches, unless they are daily.
   */
  public static final GamePolicy CASUAL =
      new GamePolicy(false, false, false, Duration.ofMinutes(10), false, false);

  public static GamePolicy of(Source source, @Nullable TimeControl clock, boolean rated) {
    boolean agreed = source.proposed() || rated;
    boolean tournament = source == Source.TOURNAMENT;
    if (clock != null && clock.isDaily()) {
      return new GamePolicy(rated, false, agreed, clock.initial(), tournament, rated || tournament);
    }
    if (!agreed) {
      return CASUAL;
    }
    boolean live = clock != null;
    Duration firstMove = Duration.ofSeconds(source == Source.CHALLENGE ? 120 : 30);
    return new GamePolicy(rated, live, live, firstMove, tournament, rated || tournament);
  }

  public GamePolicy withFirstMove(Duration time) {
    return new GamePolicy(rated, exclusive, reported, time, noShowForfeits, competitive);
  }

  public Terms terms(Position start, @Nullable TimeControl clock) {
    return new Terms(start, clock, firstMove, noShowForfeits);
  }
}
