package org.quoridor.workbench.ratings;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.quoridor.rating.glicko.Glicko2;
import org.quoridor.rating.glicko.PlayerRecord;
import org.quoridor.rating.glicko.RatingRules;

/** A rating system that learns from results in order. */
interface Predictor {
  /** The first player's expected score. Afterwards it learns the result. */
  double predictAndLearn(Result result);

  /** The mean log loss of the results from an index on. Those before it are only learned. */
  default double logLoss(List<Result> results, int scoredFrom) {
    double sum = 0;
    for (int index = 0; index < results.size(); index++) {
      Result result = results.get(index);
      double chance = predictAndLearn(result);
      if (index >= scoredFrom) {
        sum -= result.score() * Math.log(chance) + (1 - result.score()) * Math.log(1 - chance);
      }
    }
    return sum / (results.size() - scoredFrom);
  }

  /** The server's own rules. */
  static Predictor glicko(RatingRules rules) {
    Map<String, PlayerRecord> records = new HashMap<>();
    return result -> {
      PlayerRecord first = records.getOrDefault(result.first(), rules.newcomer());
      PlayerRecord second = records.getOrDefault(result.second(), rules.newcomer());
      double advantage = result.neutral() ? 0 : rules.advantage(true);
      records.put(
          result.first(), rules.afterGame(first, second, result.score(), advantage, result.at()));
      records.put(
          result.second(),
          rules.afterGame(second, first, 1 - result.score(), -advantage, result.at()));
      return Glicko2.chance(
          rules.at(first, result.at()), rules.against(second, advantage, result.at()));
    };
  }

  static Predictor elo(double factor, double advantage) {
    Map<String, Double> ratings = new HashMap<>();
    return result -> {
      double lead =
          ratings.getOrDefault(result.first(), 0.0)
              - ratings.getOrDefault(result.second(), 0.0)
              + (result.neutral() ? 0 : advantage);
      double chance = 1 / (1 + Math.pow(10, -lead / 400));
      ratings.merge(result.first(), factor * (result.score() - chance), Double::sum);
      ratings.merge(result.second(), factor * (chance - result.score()), Double::sum);
      return chance;
    };
  }
}
