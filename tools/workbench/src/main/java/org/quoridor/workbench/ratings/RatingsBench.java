package org.quoridor.workbench.ratings;

import io.vertx.core.json.JsonObject;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.quoridor.cli.OperatorError;
import org.quoridor.rating.glicko.RatingRules;
import org.quoridor.rating.glicko.RatingSettings;

/** Measures the log loss of rating predictions. Each result is predicted before it is applied. */
public final class RatingsBench {
  private static final int DEFAULT_YEAR = 2010;
  private static final double ELO_K = 40;
  private static final int FEWEST_TO_FIT = 200;

  private RatingsBench() {}

  /**
   * Scores the results from a year on. With {@code fit}, it first fits settings to those before.
   *
   * @param fromYear null for 2010; or, when fitting a file that does not span that year, for the
   *     last third of its results
   */
  public static JsonObject run(Path file, @Nullable Integer fromYear, boolean fit) {
    List<Result> results = ResultsFile.read(file);
    int year = Objects.requireNonNullElse(fromYear, DEFAULT_YEAR);
    int earlier =
        (int)
            results.stream()
                .filter(result -> result.at().atZone(ZoneOffset.UTC).getYear() < year)
                .count();
    if (fit && fromYear == null && (earlier < FEWEST_TO_FIT || earlier == results.size())) {
      earlier = results.size() * 2 / 3;
    }
    if (earlier == results.size()) {
      throw new OperatorError(
          file + " has no result from " + year + " on: choose another year with --from.");
    }
    RatingRules defaults = RatingSettings.defaultRules();
    JsonObject figures =
        JsonObject.of("results", results.size(), "scored", results.size() - earlier);
    if (!fit) {
      return figures
          .put("logLoss", loss(Predictor.glicko(defaults), results, earlier))
          .put("eloLogLoss", loss(Predictor.elo(ELO_K, 0), results, earlier));
    }
    if (earlier < FEWEST_TO_FIT) {
      throw new OperatorError(
          "A fit needs %d results before those that are scored, and %s has %d."
              .formatted(FEWEST_TO_FIT, file, earlier));
    }
    SettingsFitter fitter = new SettingsFitter(results.subList(0, earlier));
    RatingRules fitted = fitter.glicko(defaults);
    SettingsFitter.Elo elo = fitter.elo();
    return figures
        .put("scoredFrom", results.get(earlier).at().toString())
        .put("logLoss", loss(Predictor.glicko(fitted), results, earlier))
        .put("defaultLogLoss", loss(Predictor.glicko(defaults), results, earlier))
        .put("eloLogLoss", loss(elo.predictor(), results, earlier))
        .put("elo", JsonObject.of("k", elo.factor(), "firstMoverAdvantage", elo.advantage()))
        .put("settings", settings(fitted));
  }

  private static double loss(Predictor predictor, List<Result> results, int scoredFrom) {
    return Math.round(predictor.logLoss(results, scoredFrom) * 1e4) / 1e4;
  }

  private static String settings(RatingRules rules) {
    return String.format(
        Locale.ROOT,
        "QUORIDOR_GLICKO_INITIAL_DEVIATION=%.0f QUORIDOR_GLICKO_MIN_DEVIATION=%.0f"
            + " QUORIDOR_GLICKO_PERIOD_DAYS=%d QUORIDOR_GLICKO_FIRST_MOVER_ADVANTAGE=%.0f",
        rules.initial().deviation(),
        rules.minDeviation(),
        rules.period().toDays(),
        rules.firstMoverAdvantage());
  }
}
