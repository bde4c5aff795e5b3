package org.quoridor.workbench.fairplay;

import io.vertx.core.json.JsonObject;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.quoridor.cli.OperatorError;
import org.quoridor.contracts.PlayTally;
import org.quoridor.rating.fairplay.EngineDetector;
import org.quoridor.tools.QtpPlayer;

/** Measures the engine detector on simulated players, or fits it to others. */
public final class FairPlayBench {
  private static final int GAMES_OF_A_FULL_CHEAT = 10;
  private static final double STRONG = 0.75;
  private static final Duration ENGINE_TIMEOUT = Duration.ofMinutes(2);

  private FairPlayBench() {}

  /**
   * Players of one kind. Their seeds count up from the group's, so nobody is in two groups.
   *
   * @param cheating the share of moves that they take from the advisor
   */
  record Group(
      String name,
      long seed,
      int size,
      double weakest,
      double cheating,
      Function<Random, Advisor> advisor) {
    List<SimulatedCareer> careers(double scale) {
      return IntStream.range(0, (int) Math.ceil(size * scale))
          .mapToObj(i -> new SimulatedCareer(seed + i, weakest, cheating, advisor))
          .toList();
    }

    int games() {
      return cheating == 1 ? GAMES_OF_A_FULL_CHEAT : EngineDetector.GAMES;
    }
  }

  static final List<Group> MEASURED =
      List.of(
          new Group("honest", 1_100_000, 200, 0, 0, Advisor::panel),
          new Group("panel", 1_200_000, 30, 0, 1, Advisor::panel),
          new Group("level6", 1_300_000, 20, 0, 1, Advisor::level6),
          new Group("level5", 1_400_000, 20, 0, 1, machine -> Advisor.level5()),
          new Group("panelLines", 1_500_000, 8, 0, 1, Advisor::panelLines),
          new Group("thirdOfMoves", 1_600_000, 8, 0, 1.0 / 3, Advisor::panel));

  /** A player counts as flagged if the detector flags them after any of their games. */
  public static JsonObject run(double scale, @Nullable String engine, List<String> only) {
    List<String> names = MEASURED.stream().map(Group::name).toList();
    if (!names.containsAll(only)) {
      throw new OperatorError("--groups must be among " + names + ".");
    }
    JsonObject figures = new JsonObject();
    if (engine != null) {
      figures.put("outsideEngine", measureOutside(engine, scale));
    }
    MEASURED.stream()
        .filter(group -> only.isEmpty() || only.contains(group.name()))
        .forEach(
            group ->
                figures.put(group.name(), measure(group, group.careers(scale).parallelStream())));
    return figures;
  }

  static JsonObject measureOutside(String command, double scale) {
    try (QtpPlayer engine = QtpPlayer.start(command, ENGINE_TIMEOUT)) {
      Group group =
          new Group(
              "outsideEngine",
              1_700_000,
              8,
              0,
              1,
              machine -> (game, thinker, random) -> engine.move(game, 0));
      return measure(group, group.careers(scale).stream());
    }
  }

  static JsonObject measure(Group group, Stream<SimulatedCareer> careers) {
    Map<Boolean, List<SimulatedCareer>> byFlag =
        careers.collect(
            Collectors.partitioningBy(
                career -> career.flaggedWithin(group.games(), EngineDetector.FITTED)));
    List<SimulatedCareer> flagged = byFlag.getOrDefault(true, List.of());
    List<SimulatedCareer> all = byFlag.values().stream().flatMap(List::stream).toList();
    Function<Predicate<SimulatedPlayer>, String> count =
        kind ->
            flagged.stream().map(SimulatedCareer::player).filter(kind).count()
                + " of "
                + all.stream().map(SimulatedCareer::player).filter(kind).count();
    return JsonObject.of(
        "flagged",
        flagged.size(),
        "players",
        all.size(),
        "games",
        group.games(),
        "strong",
        count.apply(player -> player.strength() >= STRONG),
        "uneven",
        count.apply(SimulatedPlayer::uneven));
  }

  /**
   * Fits a detector to strong honest players, and to cheats with a shallow engine and with a deep
   * one.
   */
  public static JsonObject fit(double scale) {
    List<List<PlayTally>> honest =
        games(new Group("honest", 100_000, 40, STRONG, 0, Advisor::panel), scale, 12);
    List<PlayTally> shallow =
        cheatsGames(new Group("level5", 200_000, 10, 0, 1, machine -> Advisor.level5()), scale);
    List<PlayTally> deep =
        cheatsGames(new Group("level6", 400_000, 10, 0, 1, Advisor::level6), scale);
    return JsonObject.of("detector", DetectorFitter.fit(honest, List.of(shallow, deep)).toString());
  }

  private static List<PlayTally> cheatsGames(Group group, double scale) {
    return games(group, scale, 4).stream().flatMap(List::stream).toList();
  }

  private static List<List<PlayTally>> games(Group group, double scale, int each) {
    return group.careers(scale).parallelStream()
        .map(career -> career.deeplyAnalysedGames(each))
        .toList();
  }
}
