package org.quoridor.workbench.ratings;

import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import org.apache.commons.math3.optim.InitialGuess;
import org.apache.commons.math3.optim.MaxEval;
import org.apache.commons.math3.optim.SimpleValueChecker;
import org.apache.commons.math3.optim.nonlinear.scalar.GoalType;
import org.apache.commons.math3.optim.nonlinear.scalar.ObjectiveFunction;
import org.apache.commons.math3.optim.nonlinear.scalar.noderiv.NelderMeadSimplex;
import org.apache.commons.math3.optim.nonlinear.scalar.noderiv.SimplexOptimizer;
import org.quoridor.rating.glicko.Rating;
import org.quoridor.rating.glicko.RatingRules;

/**
 * Finds the settings that best predict the newer half of some results; the older half only gives
 * the players their ratings. Volatility and tau stay as they are, because the period already sets
 * how fast a deviation grows.
 */
final class SettingsFitter {
  private static final int MAX_ITERATIONS = 80;
  private static final double TOLERANCE = 1e-6;
  private static final double FIRST_STEP = 0.5;

  private final List<Result> results;

  SettingsFitter(List<Result> results) {
    this.results = results;
  }

  /** Elo's K factor, and its advantage for the first player. */
  record Elo(long factor, long advantage) {
    Predictor predictor() {
      return Predictor.elo((double) factor, (double) advantage);
    }
  }

  /** The smallest deviation stays below the provisional limit, or nobody could be established. */
  RatingRules glicko(RatingRules start) {
    return best(
        4,
        point ->
            new RatingRules(
                start.glicko(),
                new Rating(
                    start.initial().value(),
                    (double)
                        scaled(
                            start.initial().deviation(),
                            point[0],
                            start.provisionalAbove() + 10,
                            700),
                    start.initial().volatility()),
                (double) scaled(start.minDeviation(), point[1], 10, start.provisionalAbove() - 10),
                start.provisionalAbove(),
                Duration.ofDays(scaled((double) start.period().toDays(), point[2], 1, 3650)),
                start.activeFor(),
                (double) advantage(point[3])),
        Predictor::glicko);
  }

  Elo elo() {
    return best(
        2, point -> new Elo(scaled(40, point[0], 1, 200), advantage(point[1])), Elo::predictor);
  }

  private <T> T best(
      int dimensions, Function<double[], T> settings, Function<T, Predictor> predictor) {
    return settings.apply(
        new SimplexOptimizer(new SimpleValueChecker(0, TOLERANCE, MAX_ITERATIONS))
            .optimize(
                MaxEval.unlimited(),
                GoalType.MINIMIZE,
                new ObjectiveFunction(
                    point ->
                        predictor
                            .apply(settings.apply(point))
                            .logLoss(results, results.size() / 2)),
                new InitialGuess(new double[dimensions]),
                new NelderMeadSimplex(dimensions, FIRST_STEP))
            .getPoint());
  }

  private static long scaled(double start, double exponent, long least, long most) {
    return Math.max(least, Math.min(most, Math.round(start * Math.exp(exponent))));
  }

  private static long advantage(double hundreds) {
    return Math.max(-400, Math.min(400, Math.round(100 * hundreds)));
  }
}
