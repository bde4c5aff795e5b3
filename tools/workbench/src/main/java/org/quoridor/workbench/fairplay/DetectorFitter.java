package org.quoridor.workbench.fairplay;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.apache.commons.math3.optim.InitialGuess;
import org.apache.commons.math3.optim.MaxEval;
import org.apache.commons.math3.optim.SimpleValueChecker;
import org.apache.commons.math3.optim.nonlinear.scalar.GoalType;
import org.apache.commons.math3.optim.nonlinear.scalar.ObjectiveFunction;
import org.apache.commons.math3.optim.nonlinear.scalar.noderiv.NelderMeadSimplex;
import org.apache.commons.math3.optim.nonlinear.scalar.noderiv.SimplexOptimizer;
import org.quoridor.contracts.MoveTally;
import org.quoridor.contracts.PlayTally;
import org.quoridor.rating.fairplay.EngineDetector;

/** Fits the engine detector to the games of honest players. It sees no cheat. */
final class DetectorFitter {
  private static final double BEST_SHARE = 0.05;
  private static final double FLAGGED_SHARE = 0.005;
  private static final int ORDERS_OF_GAMES = 100;
  private static final int MAX_ITERATIONS = 1_000;

  private DetectorFitter() {}

  /** Takes each player's games. */
  static EngineDetector fit(List<List<PlayTally>> players) {
    List<PlayTally> totals =
        players.stream()
            .map(games -> games.stream().reduce(PlayTally.NONE, PlayTally::plus))
            .toList();
    EngineDetector unbounded =
        new EngineDetector(best(totals), prediction(totals), Double.POSITIVE_INFINITY);
    return new EngineDetector(
        unbounded.best(), unbounded.prediction(), round(threshold(unbounded, players)));
  }

  private static EngineDetector.BestHonest best(List<PlayTally> totals) {
    MoveTally best =
        totals.stream()
            .map(PlayTally::hard)
            .sorted(Comparator.comparingDouble(hard -> hard.loss() / hard.moves()))
            .limit((long) Math.ceil(BEST_SHARE * totals.size()))
            .reduce(MoveTally.NONE, MoveTally::plus);
    return new EngineDetector.BestHonest(
        round((double) best.agreed() / best.moves()), round(best.loss() / best.moves()));
  }

  private static EngineDetector.Prediction prediction(List<PlayTally> totals) {
    double[] weights =
        new SimplexOptimizer(new SimpleValueChecker(0, 1e-10, MAX_ITERATIONS))
            .optimize(
                MaxEval.unlimited(),
                GoalType.MINIMIZE,
                new ObjectiveFunction(point -> excessVariance(point, totals)),
                new InitialGuess(new double[3]),
                new NelderMeadSimplex(3))
            .getPoint();
    return new EngineDetector.Prediction(
        round(weights[0]),
        round(weights[1]),
        round(weights[2]),
        round(Math.sqrt(Math.max(0, excessVariance(weights, totals)))));
  }

  /** The mean squared error of a prediction, less what chance explains. */
  private static double excessVariance(double[] weights, List<PlayTally> totals) {
    EngineDetector.Prediction prediction =
        new EngineDetector.Prediction(weights[0], weights[1], weights[2], 0);
    return totals.stream()
        .mapToDouble(play -> Math.pow(prediction.error(play), 2) - 1.0 / play.hard().moves())
        .average()
        .orElseThrow();
  }

  /**
   * A player is judged after every game, so the order of their games matters. Many orders are
   * tried.
   */
  private static double threshold(EngineDetector detector, List<List<PlayTally>> players) {
    Random random = new Random(1);
    List<Double> peaks = new ArrayList<>();
    for (List<PlayTally> player : players) {
      List<PlayTally> games = new ArrayList<>(player);
      for (int order = 0; order < ORDERS_OF_GAMES; order++) {
        Collections.shuffle(games, random);
        PlayTally total = PlayTally.NONE;
        double peak = 0;
        for (PlayTally game : games) {
          total = total.plus(game);
          peak = Math.max(peak, detector.suspicion(total));
        }
        peaks.add(peak);
      }
    }
    peaks.sort(Comparator.reverseOrder());
    return peaks.get((int) (FLAGGED_SHARE * peaks.size()));
  }

  private static double round(double value) {
    return Math.round(value * 1000) / 1000.0;
  }
}
