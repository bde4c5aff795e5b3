package org.quoridor.workbench.fairplay;

import java.time.Instant;
import java.util.Random;
import org.quoridor.engine.Move;
import org.quoridor.engine.Position;
import org.quoridor.engine.Setup;
import org.quoridor.engine.bot.Style;
import org.quoridor.engine.bot.Thinker;
import org.quoridor.engine.game.Game;
import org.quoridor.engine.game.Outcome;
import org.quoridor.engine.game.Terms;

/**
 * A model of a person, who may consult an engine. Their own play is a small search with noise. Its
 * effort varies from move to move, and now and then they do not look ahead at all.
 *
 * @param strength from 0, a beginner, to 1, which is somewhat above the bot of level 4
 * @param counting they judge by counting steps; otherwise they have the engine's own feel for
 *     positions
 * @param carelessness multiplies the noise that is usual at their strength
 * @param wallShare the share of their turns on which they consider walls
 * @param lapses the share of their moves that they play without looking ahead
 * @param cheating the share of their moves that they take from the engine
 * @param engineNodes how far that engine searches
 */
record SimulatedPlayer(
    double strength,
    boolean counting,
    double carelessness,
    double wallShare,
    double lapses,
    double cheating,
    int engineNodes) {
  private static final int MAX_PLIES = 150;
  private static final int MAX_NODES = 6000;

  static SimulatedPlayer honest(double strength, Random random) {
    return new SimulatedPlayer(
        strength,
        random.nextBoolean(),
        random.nextDouble(0.5, 1.5),
        Math.min(1, 0.4 + strength + random.nextDouble(-0.2, 0.4)),
        random.nextDouble(0.15) * (1.1 - strength),
        0,
        1);
  }

  SimulatedPlayer consulting(double share, int nodes) {
    return new SimulatedPlayer(strength, counting, carelessness, wallShare, lapses, share, nodes);
  }

  /**
   * Plays an honest opponent of about the rating that this player would reach, until no wall is in
   * hand.
   */
  Game playGame(int seat, Thinker thinker, Random random) {
    double level = Math.min(1, Math.max(0, strength + cheating + random.nextDouble(-0.15, 0.15)));
    SimulatedPlayer opponent = honest(level, random);
    Game game =
        Game.waiting(new Terms(Position.start(Setup.STANDARD), null, false), Instant.EPOCH)
            .start(Instant.EPOCH);
    while (!game.over()
        && game.plies().size() < MAX_PLIES
        && game.position().wallsLeft(0) + game.position().wallsLeft(1) > 0) {
      int turn = game.position().turn();
      Move move =
          thinker.play(game, (turn == seat ? this : opponent).nextStyle(random), random.nextLong());
      game = ((Outcome.Accepted) game.play(turn, move, Instant.EPOCH)).game();
    }
    return game;
  }

  private Style nextStyle(Random random) {
    if (random.nextDouble() < cheating) {
      return Style.engine(engineNodes);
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
