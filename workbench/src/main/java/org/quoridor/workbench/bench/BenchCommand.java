package org.quoridor.workbench.bench;

import io.vertx.core.json.JsonObject;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.quoridor.launcher.Lifetime;
import org.quoridor.postgres.OperatorError;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Measures the server as its clients meet it. */
@Command(
    name = "bench",
    description =
        "Measure a stack of its own through the public API, and check that what was acknowledged is"
            + " stored.")
public final class BenchCommand implements Callable<Integer> {
  private enum Name {
    MOVES,
    CROWD,
    QUEUE,
    LEADERBOARD,
    BOTS,
    OVERLOAD,
    EXPORT,
    AGED,
    PAIRING,
    RATINGS
  }

  @Parameters(
      index = "0",
      paramLabel = "NAME",
      description =
          "moves, crowd, queue, leaderboard, bots, overload, export, aged, pairing or ratings.")
  private Name name;

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "FILE",
      description = "For ratings: a CSV of date,first,second,score.")
  private @Nullable Path file;

  @Option(names = "--json", description = "End with the figures as one JSON object.")
  private boolean json;

  @Option(names = "--scale", description = "The share of the full size to run (default: 1).")
  private double scale = 1;

  @Option(names = "--replicas", description = "Processes of each service (default: 1).")
  private int replicas = 1;

  @Option(
      names = "--minutes",
      description = "For moves: go on this long, and report the memory each minute.")
  private int minutes;

  @Option(
      names = "--from",
      paramLabel = "YEAR",
      description = "For ratings: the first year that is scored (default: ${DEFAULT-VALUE}).")
  private int from = 2010;

  @Override
  public Integer call() {
    if (!(scale >= 0.001 && scale <= 10)) {
      throw new OperatorError("--scale must be from 0.001 to 10.");
    }
    JsonObject figures =
        JsonObject.of("benchmark", name.name().toLowerCase(Locale.ROOT)).mergeIn(measure());
    figures.forEach(figure -> System.out.printf("%-28s %s%n", figure.getKey(), figure.getValue()));
    if (json) {
      System.out.println(figures.encode());
    }
    return 0;
  }

  private JsonObject measure() {
    return switch (name) {
      case MOVES -> onRig(rig -> new MovesBench(rig).run(Duration.ofMinutes(minutes)));
      case CROWD -> onRig(rig -> new CrowdBench(rig).crowd());
      case BOTS -> onRig(rig -> new CrowdBench(rig).besideBots());
      case QUEUE -> onRig(rig -> new QueueBench(rig).run());
      case LEADERBOARD -> onRig(rig -> new LeaderboardBench(rig).run());
      case OVERLOAD -> onRig(rig -> new OverloadBench(rig).run());
      case EXPORT -> onRig(ExportBench::run);
      case AGED -> onRig(rig -> new AgedBench(rig).run());
      case PAIRING -> PairingBench.run();
      case RATINGS ->
          RatingsBench.run(
              Optional.ofNullable(file)
                  .orElseThrow(
                      () -> new OperatorError("Name a file: ./quoridor bench ratings FILE.")),
              from);
    };
  }

  private JsonObject onRig(Function<Rig, JsonObject> benchmark) {
    try (Lifetime lifetime = new Lifetime()) {
      return JsonObject.of(
              "scale",
              scale,
              "replicas",
              replicas,
              "cores",
              Runtime.getRuntime().availableProcessors())
          .mergeIn(benchmark.apply(new Rig(lifetime, scale, replicas)));
    }
  }
}
