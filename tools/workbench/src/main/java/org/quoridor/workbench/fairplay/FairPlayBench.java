package org.quoridor.workbench.fairplay;

import io.vertx.core.json.JsonObject;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.quoridor.contracts.PlayTally;
import org.quoridor.rating.fairplay.EngineDetector;

/** Measures the engine detector on simulated players, or fits it to others. */
public final class FairPlayBench {
  private static final int FITTED_PLAYERS = 80;
  private static final int HONEST_PLAYERS = 200;
  private static final int CHEATS_OF_EACH_KIND = 60;
  private static final int GAMES_OF_A_FULL_CHEAT = 10;
  private static final double STRONG = 0.75;

  // Each group counts its players' seeds up from one of these, so no player is in two groups.
  private static final long FITTED_SEED = 100_000;
  private static final long HONEST_SEED = 1_100_000;
  private static final long FULL_SEED = 1_200_000;
  private static final long PARTIAL_SEED = 1_300_000;

  /** The cheats' engines. Each searches another number of nodes than the analysis does. */
  private static final List<Integer> ENGINE_NODES = List.of(12_000, 30_000, 50_000);

  private FairPlayBench() {}

  /** A player counts as flagged if the detector flags them after any of their games. */
  public static JsonObject run(double scale) {
    EngineDetector detector = EngineDetector.FITTED;
    List<SimulatedCareer> honest = group(HONEST_SEED, HONEST_PLAYERS * scale, 0);
    List<SimulatedCareer> accused =
        honest.parallelStream()
            .filter(career -> career.flaggedWithin(EngineDetector.GAMES, detector))
            .toList();
    return JsonObject.of(
        "honest",
        share(accused, honest),
        "fullCheatsIn10Games",
        caught(group(FULL_SEED, CHEATS_OF_EACH_KIND * scale, 1), GAMES_OF_A_FULL_CHEAT),
        "partialCheatsIn30Games",
        caught(group(PARTIAL_SEED, CHEATS_OF_EACH_KIND * scale, 1.0 / 3), EngineDetector.GAMES));
  }

  /** Fits a detector to honest players alone. */
  public static JsonObject fit(double scale) {
    List<List<PlayTally>> players =
        group(FITTED_SEED, FITTED_PLAYERS * scale, 0).parallelStream()
            .map(career -> Stream.generate(career::nextGame).limit(EngineDetector.GAMES).toList())
            .toList();
    return JsonObject.of(
        "players", players.size(), "detector", DetectorFitter.fit(players).toString());
  }

  private static List<SimulatedCareer> group(long seed, double size, double cheating) {
    return IntStream.range(0, (int) Math.ceil(size))
        .mapToObj(
            i -> new SimulatedCareer(seed + i, cheating, ENGINE_NODES.get(i % ENGINE_NODES.size())))
        .toList();
  }

  private static JsonObject caught(List<SimulatedCareer> cheats, int games) {
    List<SimulatedCareer> flagged =
        cheats.parallelStream()
            .filter(career -> career.flaggedWithin(games, EngineDetector.FITTED))
            .toList();
    return share(flagged, cheats);
  }

  /** Gives the count for everyone, for the strong, and for those who judge by counting steps. */
  private static JsonObject share(List<SimulatedCareer> flagged, List<SimulatedCareer> all) {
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
        "strong",
        count.apply(player -> player.strength() >= STRONG),
        "counting",
        count.apply(SimulatedPlayer::counting));
  }
}
