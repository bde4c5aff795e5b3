package org.quoridor.rating.glicko;

import java.util.List;
import java.util.function.DoubleUnaryOperator;

/**
 * Glickman's Glicko-2. It uses StrictMath, so that a replay of the ledger gives the same bits on
 * any machine.
 *
 * @param tau how quickly volatility may change
 */
public record Glicko2(double tau) {
  /** Rating points per unit of the algorithm's own scale. */
  public static final double SCALE = 173.7178;

  private static final double TOLERANCE = 1e-6;

  /** The search needs about 20 rounds at worst; the bound guards against invalid input. */
  private static final int MAX_ROUNDS = 100;

  /** Caps the expected score, which keeps the variance finite for a near-certain result. */
  private static final double MAX_EXPECTED_SCORE = 1 - 1e-9;

  /** A game against an opponent: 1 for a win, 0 for a loss. */
  public record Result(Rating opponent, double score) {}

  /** The rating after some idle time, counted in rating periods. */
  public static Rating idle(Rating rating, double periods) {
    double growth = rating.volatility() * SCALE;
    double deviation = Math.sqrt(square(rating.deviation()) + periods * square(growth));
    return new Rating(rating.value(), deviation, rating.volatility());
  }

  /** The first player's expected score against the second, allowing for both deviations. */
  public static double chance(Rating first, Rating second) {
    double weight = weight(Math.hypot(first.deviation(), second.deviation()) / SCALE);
    return 1 / (1 + StrictMath.exp(-weight * (first.value() - second.value()) / SCALE));
  }

  /**
   * The rating after one or more games.
   *
   * @param periods rating periods elapsed: 1 in the published algorithm, 0 to rate games singly
   */
  public Rating update(Rating player, List<Result> results, double periods) {
    double information = 0;
    double surprise = 0;
    for (Result result : results) {
      double weight = weight(result.opponent().deviation() / SCALE);
      double lead = (player.value() - result.opponent().value()) / SCALE;
      double chance = 1 / (1 + StrictMath.exp(-weight * lead));
      double expected = Math.max(1 - MAX_EXPECTED_SCORE, Math.min(MAX_EXPECTED_SCORE, chance));
      information += square(weight) * expected * (1 - expected);
      surprise += weight * (result.score() - expected);
    }
    double phi = player.deviation() / SCALE;
    double volatility =
        volatility(phi, player.volatility(), 1 / information, surprise / information);
    double variance = 1 / (1 / (square(phi) + periods * square(volatility)) + information);
    return new Rating(
        player.value() + SCALE * variance * surprise, SCALE * Math.sqrt(variance), volatility);
  }

  /** Finds the new volatility by the Illinois method. */
  private double volatility(double phi, double sigma, double variance, double improvement) {
    double start = StrictMath.log(square(sigma));
    double spread = square(phi) + variance;
    DoubleUnaryOperator f =
        x -> {
          double candidate = StrictMath.exp(x);
          return candidate
                  * (square(improvement) - spread - candidate)
                  / (2 * square(spread + candidate))
              - (x - start) / square(tau);
        };
    double a = start;
    double b = start - tau;
    if (square(improvement) > spread) {
      b = StrictMath.log(square(improvement) - spread);
    } else {
      for (int round = 0; round < MAX_ROUNDS && f.applyAsDouble(b) < 0; round++) {
        b -= tau;
      }
    }
    double atA = f.applyAsDouble(a);
    double atB = f.applyAsDouble(b);
    for (int round = 0; round < MAX_ROUNDS && Math.abs(b - a) > TOLERANCE; round++) {
      double c = a + (a - b) * atA / (atB - atA);
      double atC = f.applyAsDouble(c);
      if (atC * atB <= 0) {
        a = b;
        atA = atB;
      } else {
        atA /= 2;
      }
      b = c;
      atB = atC;
    }
    double found = StrictMath.exp(a / 2);
    return Double.isFinite(found) && found > 0 ? found : sigma;
  }

  private static double weight(double phi) {
    return 1 / Math.sqrt(1 + 3 * square(phi) / square(Math.PI));
  }

  private static double square(double x) {
    return x * x;
  }
}
