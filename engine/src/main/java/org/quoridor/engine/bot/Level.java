package org.quoridor.engine.bot;

import java.time.Duration;

/** A bot's strength, from 1, which a child can beat, to 6. */
public record Level(int number) {
  public static final int WEAKEST = 1;
  public static final int STRONGEST = 6;

  public Level {
    if (number < WEAKEST || number > STRONGEST) {
      throw new IllegalArgumentException(
          "A level is from %d to %d, not %d".formatted(WEAKEST, STRONGEST, number));
    }
  }

  /** The most that the level wants for a move. All but the strongest finish well within it. */
  public Duration thinkingTime() {
    return LevelSettings.of(this).time();
  }
}
