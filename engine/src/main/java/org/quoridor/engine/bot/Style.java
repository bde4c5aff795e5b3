package org.quoridor.engine.bot;

import java.time.Duration;
import java.util.List;

/**
 * What sets one level apart from another.
 *
 * @param playouts how many it plays against two or three rivals; with none it searches by depth
 * @param whim the most that chance adds to a move's score, in hundredths of a step
 * @param wallChance the share of its turns on which it thinks of walls at all
 * @param plain whether it keeps to moves whose point a beginner sees, and judges them by counting
 *     steps and walls
 */
record Style(
    Limits limits, int playouts, int whim, double wallChance, boolean plain, Duration time) {
  private static final int ANY = Limits.MAX_DEPTH;

  // The strongest level's limits only matter to a caller whose time is never up.
  private static final List<Style> LEVELS =
      List.of(
          new Style(new Limits(1, 1_000), 0, 250, 0.25, true, Duration.ofMillis(20)),
          new Style(new Limits(2, 5_000), 0, 200, 0.6, true, Duration.ofMillis(20)),
          new Style(new Limits(3, 10_000), 0, 60, 1, true, Duration.ofMillis(30)),
          new Style(new Limits(ANY, 2_000), 0, 30, 1, false, Duration.ofMillis(50)),
          new Style(new Limits(ANY, 20_000), 1_000, 0, 1, false, Duration.ofMillis(200)),
          new Style(new Limits(ANY, 5_000_000), 200_000, 0, 1, false, Duration.ofSeconds(1)));

  static Style of(Level level) {
    return LEVELS.get(level.number() - Level.WEAKEST);
  }
}
