package org.quoridor.workbench.fairplay;

import java.util.Random;
import org.quoridor.engine.Move;
import org.quoridor.engine.bot.Style;
import org.quoridor.engine.bot.Thinker;
import org.quoridor.engine.game.Game;

/**
 * A model of a person. Their play is a small search with noise. Its effort varies from move to
 * move, and now and then they do not look ahead at all.
 *
 * @param strength from 0, a beginner, to 1, which is somewhat above the bot of level 4
 * @param counting they judge by counting steps; otherwise they have the engine's own feel for
 *     positions
 * @param carelessness multiplies the noise that is usual at their strength
 * @param wallShare the share of their turns on which they consider walls
 * @param lapses the share of their moves that they play without looking ahead
 * @param insight the share of their moves on which they think long, and play as well as a small
 *     engine
 */
record SimulatedPlayer(
    double strength,
    boolean counting,
    double carelessness,
    double wallShare,
    double lapses,
    double insight) {
  private static final int MAX_NODES = 6000;

  /** Half are uneven: they find more hard moves than their other moves predict, as people do. */
  static SimulatedPlayer of(double strength, Random random) {
    return new SimulatedPlayer(
        strength,
        random.nextBoolean(),
        random.nextDouble(0.5, 1.5),
        Math.min(1, 0.4 + strength + random.nextDouble(-0.2, 0.4)),
        random.nextDouble(0.15) * (1.1 - strength),
        random.nextBoolean() ? 0 : random.nextDouble(0.1, 0.3));
  }

  boolean uneven() {
    return insight > 0;
  }

  Move move(Game game, Thinker thinker, Random random) {
    return thinker.play(game, nextStyle(random), random.nextLong());
  }

  private Style nextStyle(Random random) {
    if (random.nextDouble() < insight) {
      return Style.engine(random.nextInt(3_000, 20_000));
    }
    double noise = carelessness * 2.5 * Math.pow(0.08, strength);
    if (random.nextDouble() < lapses) {
      return new Style(1, 1, true, noise, wallShare);
    }
    double effort = strength + 0.15 * random.nextGaussian();
    int nodes = (int) Math.min(MAX_NODES, 150 * Math.pow(20, effort));
    return new Style(Math.max(1, (int) (1.5 + 5 * effort)), nodes, counting, noise, wallShare);
  }
}
