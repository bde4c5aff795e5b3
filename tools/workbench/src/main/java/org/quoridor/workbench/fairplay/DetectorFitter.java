package org.quoridor.workbench.fairplay;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.quoridor.contracts.PlayTally;
import org.quoridor.rating.fairplay.EngineDetector;

/** Fits the engine detector to deeply analysed games of strong honest players and of cheats. */
final class DetectorFitter {
  /** The share of the strong honest players that the weights compare an engine with. */
  private static final double BEST_SHARE = 0.25;

  /** Strong players are a quarter of all, and weaker ones are not flagged. */
  private static final double FLAGGED_SHARE = 0.03;

  /** How much more than the worse engine a run may lose per move, and still pass the screen. */
  private static final double SCREEN_MARGIN = 2;

  private static final int CAREERS_DRAWN = 100;

  private DetectorFitter() {}

  /** Takes each honest player's games, and the games of each kind of engine. */
  static EngineDetector fit(List<List<PlayTally>> honest, List<List<PlayTally>> engines) {
    PlayTally everyone = sum(honest.stream().flatMap(List::stream).toList());
    List<EngineDetector.Weights> weights =
        engines.stream()
            .map(DetectorFitter::sum)
            .map(engine -> weights(engine, mostLike(engine, honest, everyone)))
            .toList();
    double screen =
        round(
            SCREEN_MARGIN
                * engines.stream()
                    .map(DetectorFitter::sum)
                    .mapToDouble(play -> (play.easy().loss() + play.hard().loss()) / moves(play))
                    .max()
                    .orElseThrow());
    double threshold = threshold(new EngineDetector(weights, screen, 0, 0), honest);
    return new EngineDetector(
        weights,
        screen,
        round(threshold),
        round((double) everyone.hard().agreed() / everyone.hard().moves()));
  }

  private static PlayTally mostLike(
      PlayTally engine, List<List<PlayTally>> honest, PlayTally everyone) {
    EngineDetector.Weights rough = weights(engine, everyone);
    return sum(
        honest.stream()
            .map(DetectorFitter::sum)
            .sorted(Comparator.comparingDouble(play -> -rough.of(play) / moves(play)))
            .limit((long) Math.ceil(BEST_SHARE * honest.size()))
            .toList());
  }

  private static EngineDetector.Weights weights(PlayTally engine, PlayTally honest) {
    double[] fromEngine = shares(engine);
    double[] fromHonest = shares(honest);
    return new EngineDetector.Weights(
        IntStream.range(0, fromEngine.length)
            .mapToObj(kind -> round(Math.log(fromEngine[kind] / fromHonest[kind])))
            .toList());
  }

  /** One move of each kind is added, so that no share is 0. */
  private static double[] shares(PlayTally play) {
    int[] counts = EngineDetector.counts(play);
    return IntStream.of(counts)
        .mapToDouble(count -> (count + 1.0) / (moves(play) + counts.length))
        .toArray();
  }

  /** Full careers are drawn from each player's games, with replacement. */
  private static double threshold(EngineDetector detector, List<List<PlayTally>> honest) {
    Random random = new Random(1);
    List<Double> peaks = new ArrayList<>();
    for (List<PlayTally> games : honest) {
      for (int career = 0; career < CAREERS_DRAWN; career++) {
        peaks.add(
            detector.suspicion(
                random.ints(EngineDetector.GAMES, 0, games.size()).mapToObj(games::get).toList()));
      }
    }
    peaks.sort(Comparator.reverseOrder());
    return peaks.get((int) (FLAGGED_SHARE * peaks.size()));
  }

  private static PlayTally sum(List<PlayTally> games) {
    return games.stream().reduce(PlayTally.NONE, PlayTally::plus);
  }

  private static int moves(PlayTally play) {
    return play.easy().moves() + play.hard().moves();
  }

  private static double round(double value) {
    return Math.round(value * 1000) / 1000.0;
  }
}
