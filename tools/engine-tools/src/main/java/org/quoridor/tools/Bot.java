package org.quoridor.tools;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.quoridor.cli.OperatorError;
import org.quoridor.engine.Move;
import org.quoridor.engine.bot.Level;
import org.quoridor.engine.bot.Thinker;
import org.quoridor.engine.game.Game;

/** One of the engine's own levels. */
final class Bot implements Player {
  /** An hour: far more than any level can use. */
  private static final int MAX_MILLIS = 3_600_000;

  private static final int MOVES_TO_GO = 25;

  private final Thinker thinker = new Thinker();
  private final Level level;
  private final Duration time;
  private final LongSupplier nanos;
  private Duration allowance;

  /**
   * Checks the numbers as they came from the command line.
   *
   * @param millis the most for a move; null for what the level wants
   * @param nanos the clock that its time is measured on
   */
  Bot(int number, @Nullable Integer millis, LongSupplier nanos) {
    this.level =
        new Level(OperatorError.requireInRange("A level", number, Level.WEAKEST, Level.STRONGEST));
    this.time =
        millis == null
            ? level.thinkingTime()
            : Duration.ofMillis(OperatorError.requireInRange("--millis", millis, 1, MAX_MILLIS));
    this.nanos = nanos;
    allowance = time;
  }

  @Override
  public String name() {
    return "level " + level.number();
  }

  @Override
  public void timeLeft(Duration clock) {
    allowance = Collections.min(List.of(time, clock.dividedBy(MOVES_TO_GO)));
  }

  @Override
  public Move move(Game game, long seed) {
    long deadline = nanos.getAsLong() + allowance.toNanos();
    return thinker.play(game, level, seed, () -> nanos.getAsLong() - deadline >= 0);
  }
}
