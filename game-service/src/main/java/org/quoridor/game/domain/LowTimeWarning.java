package org.quoridor.game.domain;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.quoridor.contracts.Pace;
import org.quoridor.engine.game.Game;
import org.quoridor.engine.game.Status;

/**
 * A warning to the player to move in a daily game.
 *
 * @param runsOutAt when the time for the move ends, or else the whole clock
 * @param reserveFollows the reserve is used from then on
 */
public record LowTimeWarning(PlayTime runsOutAt, boolean reserveFollows) {
  /** Long enough for a night's sleep. */
  private static final Duration LEAD = Duration.ofHours(12);

  public PlayTime dueAt() {
    return runsOutAt.minus(LEAD);
  }

  /**
   * The current turn's warnings, in order. A reserve too short to tell them apart gives only the
   * last.
   */
  public static List<LowTimeWarning> of(GameState game) {
    Game play = game.play();
    if (game.pace() != Pace.DAILY || play.status() != Status.PLAYING || game.players().size() < 2) {
      return List.of();
    }
    PlayTime deadline = new PlayTime(play.deadline().orElseThrow());
    Duration reserve =
        play.clockRunning()
            ? play.reserve(play.position().turn(), play.since()).orElseThrow()
            : Duration.ZERO;
    LowTimeWarning last = new LowTimeWarning(deadline, false);
    return reserve.compareTo(LEAD) < 0
        ? List.of(last)
        : List.of(new LowTimeWarning(deadline.minus(reserve), true), last);
  }

  /** When the current turn's first warning is due. */
  public static Optional<Instant> firstDue(GameState game) {
    return of(game).stream().findFirst().map(warning -> warning.dueAt().instant());
  }
}
