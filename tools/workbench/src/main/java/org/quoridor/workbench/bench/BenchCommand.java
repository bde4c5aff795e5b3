package org.quoridor.workbench.bench;

import io.vertx.core.json.JsonObject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.quoridor.cli.OperatorError;
import org.quoridor.cli.ResourceScope;
import org.quoridor.launcher.Installation;
import org.quoridor.postgres.Processes;
import org.quoridor.workbench.fairplay.FairPlayBench;
import org.quoridor.workbench.ratings.RatingsBench;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs one benchmark, and prints its figures. */
@Command(
    name = "bench",
    description =
        "Measure a stack of its own through the public API, and check that what was acknowledged is"
            + " stored.")
public final class BenchCommand implements Runnable {
  private enum Name {
    RATED,
    MOVES,
    SPECTATORS,
    START,
    CROWD,
    QUEUE,
    STREAMS,
    LEADERBOARD,
    BOTS,
    OVERLOAD,
    EXPORT,
    COSTLY,
    AGED,
    DAILY,
    PUSH,
    TOURNAMENT,
    STANDINGS,
    PAIRING,
    RATINGS,
    FAIR_PLAY;

    /** The name as it is typed. */
    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  @Parameters(index = "0", paramLabel = "NAME", description = "One of ${COMPLETION-CANDIDATES}.")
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
      names = "--server",
      paramLabel = "DIR",
      description = "Measure another built checkout or unpacked archive, to compare releases.")
  private Path server = Installation.home();

  @Option(names = "--aged", description = "For rated: first write in a year of data.")
  private boolean aged;

  @Option(
      names = "--one-socket",
      description = "For rated: seek and play on each player's one socket, as a browser does.")
  private boolean oneSocket;

  @Option(
      names = "--plies",
      description = "For rated: resign after this many moves (default: play to the goal).")
  private int plies = Integer.MAX_VALUE;

  @Option(
      names = "--minutes",
      description = "For moves: go on this long, and report the memory each minute.")
  private int minutes;

  @Option(
      names = "--from",
      paramLabel = "YEAR",
      description =
          "For ratings: the first year that is scored (default: 2010; or the last third of the"
              + " results, to fit a file that does not span 2010).")
  private @Nullable Integer from;

  @Option(
      names = "--fit",
      description =
          "For ratings: fit the settings to the earlier results, and print them. For fair-play: fit"
              + " the detector.")
  private boolean fit;

  @Option(
      names = "--engine",
      paramLabel = "COMMAND",
      description = "For fair-play: also simulate cheats who use this QTP engine.")
  private @Nullable String engine;

  @Option(
      names = "--groups",
      split = ",",
      description = "For fair-play: only these kinds of player.")
  private List<String> groups = List.of();

  @Override
  public void run() {
    if (!(scale >= 0.001 && scale <= 10)) {
      throw new OperatorError("--scale must be from 0.001 to 10.");
    }
    if (oneSocket && plies != Integer.MAX_VALUE) {
      throw new OperatorError("--plies does not go with --one-socket.");
    }
    if (plies < 2) {
      throw new OperatorError("--plies must be at least 2.");
    }
    if (!Files.isExecutable(server.resolve("quoridor"))) {
      throw new OperatorError("--server must name a folder that holds ./quoridor.");
    }
    JsonObject figures = JsonObject.of("benchmark", name.toString()).mergeIn(measure());
    figures.forEach(figure -> System.out.printf("%-28s %s%n", figure.getKey(), figure.getValue()));
    if (json) {
      System.out.println(figures.encode());
    }
  }

  private JsonObject measure() {
    return switch (name) {
      case MOVES -> onStack(bench -> new MovesBench(bench).run(Duration.ofMinutes(minutes)));
      case RATED -> onStack(bench -> new RatedBench(bench, plies, oneSocket).run(aged));
      case SPECTATORS -> onStack(bench -> new SpectatorsBench(bench).run());
      case START -> onStack(StartBench::run);
      case CROWD -> onStack(bench -> new CrowdBench(bench).crowd());
      case BOTS -> onStack(bench -> new CrowdBench(bench).besideBots());
      case QUEUE -> onStack(bench -> new QueueBench(bench).run());
      case STREAMS -> onStack(bench -> new StreamsBench(bench).run());
      case LEADERBOARD -> onStack(bench -> new LeaderboardBench(bench).run());
      case OVERLOAD -> onStack(bench -> new OverloadBench(bench).run());
      case EXPORT -> onStack(ExportBench::run);
      case COSTLY -> onStack(bench -> new CostlyBench(bench).run());
      case AGED -> onStack(bench -> new AgedBench(bench).run());
      case DAILY -> onStack(empty -> onStack(full -> new DailyBench(empty, full).run()));
      case PUSH -> {
        int port = Processes.freePort();
        yield onStack(
            Map.of("QUORIDOR_PUSH_ORIGINS", "http://127.0.0.1:" + port),
            bench -> new PushBench(bench, port).run());
      }
      case TOURNAMENT -> onStack(bench -> new TournamentBench(bench).run());
      case STANDINGS -> onStack(bench -> new TournamentBench(bench).watchedArena());
      case PAIRING -> PairingBench.run();
      case FAIR_PLAY -> fit ? FairPlayBench.fit(scale) : FairPlayBench.run(scale, engine, groups);
      case RATINGS -> {
        if (file == null) {
          throw new OperatorError("Name a file: ./quoridor bench ratings FILE.");
        }
        yield RatingsBench.run(file, from, fit);
      }
    };
  }

  private JsonObject onStack(Function<BenchContext, JsonObject> benchmark) {
    return onStack(Map.of(), benchmark);
  }

  private JsonObject onStack(
      Map<String, String> settings, Function<BenchContext, JsonObject> benchmark) {
    try (ResourceScope scope = new ResourceScope()) {
      return JsonObject.of(
              "scale",
              scale,
              "replicas",
              replicas,
              "cores",
              Runtime.getRuntime().availableProcessors())
          .mergeIn(
              benchmark.apply(
                  new BenchContext(scope, scale, replicas, server.toAbsolutePath(), settings)));
    }
  }
}
