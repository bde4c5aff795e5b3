package org.quoridor.rating.fairplay;

import org.quoridor.contracts.MoveTally;
import org.quoridor.contracts.PlayTally;

/**
 * Scores a player's moves in hard positions by two tests, each in standard deviations. One catches
 * a player who always uses an engine: they do better than the best honest players. The other
 * catches one who sometimes does: they do better than their own play in easy positions predicts.
 *
 * @param threshold the suspicion above which a player is flagged
 */
public record EngineDetector(BestHonest best, Prediction prediction, double threshold) {
  /** What {@code bench fair-play --fit} prints. */
  public static final EngineDetector FITTED =
      new EngineDetector(
          new BestHonest(0.444, 0.02), new Prediction(-5.122, -0.3, -0.991, 0.183), 2.52);

  /** How many of a player's latest games count. */
  public static final int GAMES = 30;

  /**
   * The best honest players' agreement with the engine, and their loss per move, in hard positions.
   */
  public record BestHonest(double agreement, double loss) {
    private static final int FEWEST_MOVES = 10;

    /** One move's loss is about gamma-distributed, with this shape. */
    private static final double LOSS_SHAPE = 1.0 / 3;

    /**
     * The mean of the z-scores of agreement and of loss, the latter by Wilson and Hilferty's
     * approximation.
     */
    double excess(MoveTally hard) {
      if (hard.moves() < FEWEST_MOVES) {
        return 0;
      }
      double variance = 1 / (9 * LOSS_SHAPE * hard.moves());
      double byLoss =
          (1 - variance - Math.cbrt(hard.loss() / hard.moves() / loss)) / Math.sqrt(variance);
      return (byLoss + gap(hard, agreement) * Math.sqrt(hard.moves())) / 2;
    }
  }

  /**
   * A logistic model of an honest player's agreement in hard positions, from their play in easy
   * ones.
   *
   * @param agreementWeight weighs the log-odds of agreeing in an easy position
   * @param lossWeight weighs the logarithm of the loss per easy move
   * @param spread the standard deviation of honest players' {@link #error}, beyond chance
   */
  public record Prediction(
      double intercept, double agreementWeight, double lossWeight, double spread) {
    private static final int FEWEST_MOVES = 60;

    public double agreement(MoveTally easy) {
      // Ten average moves are added, so that a short record gives no extreme value.
      double odds = (easy.agreed() + 5.0) / (easy.moves() - easy.agreed() + 5.0);
      double loss = (easy.loss() + 0.5) / (easy.moves() + 10);
      return 1
          / (1
              + Math.exp(
                  -(intercept + agreementWeight * Math.log(odds) + lossWeight * Math.log(loss))));
    }

    /**
     * How far the agreement in hard positions is above the prediction. By chance alone, its
     * variance is 1 / moves.
     */
    public double error(PlayTally play) {
      return gap(play.hard(), agreement(play.easy()));
    }

    double excess(PlayTally play) {
      int moves = play.hard().moves();
      return moves < FEWEST_MOVES ? 0 : error(play) / Math.sqrt(1.0 / moves + spread * spread);
    }
  }

  public boolean flags(PlayTally play) {
    return suspicion(play) > threshold;
  }

  /** The higher of the two tests' scores. A test scores 0 until it has enough hard moves. */
  public double suspicion(PlayTally play) {
    return Math.max(best.excess(play.hard()), prediction.excess(play));
  }

  /** The arcsine transform gives a share the same variance whatever its value. */
  private static double gap(MoveTally moves, double expected) {
    return 2
        * (Math.asin(Math.sqrt((double) moves.agreed() / moves.moves()))
            - Math.asin(Math.sqrt(expected)));
  }
}
