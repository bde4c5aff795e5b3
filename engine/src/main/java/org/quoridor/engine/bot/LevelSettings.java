package org.quoridor.engine.bot;

import java.time.Duration;
import java.util.List;

/**
 * The search settings of one bot level.
 *
 * @param playouts the Monte Carlo playouts against two or three rivals; with 0 it searches by depth
 * @param noise the most evaluation noise that is added to a move's score, in hundredths of a step
 * @param wallChance the share of its turns on which it considers walls
 * @param beginner whether it considers only moves that shorten or lengthen a path, and uses neither
 *     the network nor the race solver
 */
record LevelSettings(
    SearchLimits limits,
    int playouts,
    int noise,
    double wallChance,
    boolean beginner,
    Duration time) {
  private static final int ANY = SearchLimits.MAX_DEPTH;

  // The strongest level's limits only matter to a caller whose time is never up.
  private static final List<LevelSettings> LEVELS =
      List.of(
          new LevelSettings(new SearchLimits(1, 1_000), 0, 250, 0.25, true, Duration.ofMillis(20)),
          new LevelSettings(new SearchLimits(2, 5_000), 0, 200, 0.6, true, Duration.ofMillis(20)),
          new LevelSettings(new SearchLimits(3, 10_000), 0, 60, 1, true, Duration.ofMillis(30)),
          new LevelSettings(new SearchLimits(ANY, 2_000), 0, 30, 1, false, Duration.ofMillis(50)),
          new LevelSettings(
              new SearchLimits(ANY, 20_000), 1_000, 0, 1, false, Duration.ofMillis(200)),
          new LevelSettings(
              new SearchLimits(ANY, 5_000_000), 200_000, 0, 1, false, Duration.ofSeconds(1)));

  static LevelSettings of(Style style) {
    return new LevelSettings(
        new SearchLimits(Math.min(style.depth(), ANY), style.nodes()),
        0,
        (int) (style.noise() * Score.STEP),
        style.wallShare(),
        style.counting(),
        Duration.ZERO);
  }

  static LevelSettings of(Level level) {
    return LEVELS.get(level.number() - Level.WEAKEST);
  }
}
