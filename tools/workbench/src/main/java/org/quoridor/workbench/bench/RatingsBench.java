package org.quoridor.workbench.bench;

import io.vertx.core.json.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.quoridor.cli.OperatorError;
import org.quoridor.rating.glicko.Glicko2;
import org.quoridor.rating.glicko.PlayerRecord;
import org.quoridor.rating.glicko.RatingRules;
import org.quoridor.rating.glicko.RatingSettings;

/** Measures the log loss of rating predictions. Each result is predicted before it is applied. */
final class RatingsBench {
  private static final double ELO_K = 40;

  private final RatingRules rules = RatingSettings.defaultRules();
  private final Map<String, PlayerRecord> records = new HashMap<>();
  private final Map<String, Double> elos = new HashMap<>();
  private final DoubleSummaryStatistics glickoLoss = new DoubleSummaryStatistics();
  private final DoubleSummaryStatistics eloLoss = new DoubleSummaryStatistics();

  private RatingsBench() {}

  private record Result(LocalDate date, String first, String second, double score) {}

  static JsonObject run(Path file, int fromYear) {
    RatingsBench bench = new RatingsBench();
    List<Result> results = read(file);
    results.stream()
        .sorted(Comparator.comparing(Result::date))
        .forEach(result -> bench.learn(result, result.date().getYear() >= fromYear));
    if (bench.glickoLoss.getCount() == 0) {
      throw new OperatorError(
          file + " has no result from " + fromYear + " on: choose another year with --from.");
    }
    return JsonObject.of(
        "results",
        results.size(),
        "scored",
        bench.glickoLoss.getCount(),
        "logLoss",
        Math.round(bench.glickoLoss.getAverage() * 1e4) / 1e4,
        "eloLogLoss",
        Math.round(bench.eloLoss.getAverage() * 1e4) / 1e4);
  }

  private void learn(Result result, boolean scored) {
    Instant at = result.date().atStartOfDay(ZoneOffset.UTC).toInstant();
    PlayerRecord first = records.getOrDefault(result.first(), rules.newcomer());
    PlayerRecord second = records.getOrDefault(result.second(), rules.newcomer());
    double eloGap =
        elos.getOrDefault(result.second(), 0.0) - elos.getOrDefault(result.first(), 0.0);
    double eloChance = 1 / (1 + Math.pow(10, eloGap / 400));
    if (scored) {
      glickoLoss.accept(
          loss(Glicko2.chance(rules.at(first, at), rules.at(second, at)), result.score()));
      eloLoss.accept(loss(eloChance, result.score()));
    }
    records.put(result.first(), rules.afterResult(first, second, result.score(), at));
    records.put(result.second(), rules.afterResult(second, first, 1 - result.score(), at));
    elos.merge(result.first(), ELO_K * (result.score() - eloChance), Double::sum);
    elos.merge(result.second(), ELO_K * (eloChance - result.score()), Double::sum);
  }

  private static double loss(double chance, double score) {
    return -score * Math.log(chance) - (1 - score) * Math.log(1 - chance);
  }

  private static List<Result> read(Path file) {
    List<String> lines;
    try {
      lines = Files.readString(file).replace("\uFEFF", "").lines().toList();
    } catch (IOException e) {
      throw new OperatorError("Cannot read " + file + " as a text file in UTF-8.", e);
    }
    return IntStream.range(0, lines.size())
        .filter(
            index ->
                !lines.get(index).isBlank()
                    && !(index == 0 && lines.get(0).matches("(?i)\"?date.*")))
        .mapToObj(index -> parse(lines.get(index), file + ", line " + (index + 1)))
        .toList();
  }

  private static Result parse(String line, String place) {
    // A comma counts unless it stands between quotation marks.
    List<String> fields =
        Stream.of(line.split(",(?=(?:[^\"]*\"[^\"]*\")*[^\"]*$)", -1))
            .map(field -> field.replace("\"", "").strip())
            .toList();
    if (fields.size() != 4 || !fields.get(3).matches("[01](\\.0+)?|0?\\.50*")) {
      throw new OperatorError(
          place + ": write date,first,second,score, with a score of 1, 0.5 or 0.");
    }
    try {
      return new Result(
          LocalDate.parse(fields.get(0)),
          fields.get(1),
          fields.get(2),
          Double.parseDouble(fields.get(3)));
    } catch (DateTimeParseException e) {
      throw new OperatorError(place + ": write the date as 2010-01-31.", e);
    }
  }
}
