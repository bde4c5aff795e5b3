package org.quoridor.rating.fairplay;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.quoridor.contracts.DeepTally;
import org.quoridor.contracts.MoveTally;
import org.quoridor.contracts.PlayTally;

/**
 * Weighs a player's moves by how much likelier each is from an engine than from the strongest
 * honest players. Help may begin and end at any time, so it looks for the most suspect run of
 * games.
 *
 * @param engines a model of each kind of engine
 * @param screen a run that loses more than this per move, by the routine search, is not suspect
 * @param threshold the suspicion above which a player is flagged
 * @param honestAgreement the share of hard positions in which the strongest honest players agree
 */
public record EngineDetector(
    List<Weights> engines, double screen, double threshold, double honestAgreement) {
  /** What {@code bench fair-play --fit} prints. */
  public static final EngineDetector FITTED =
      new EngineDetector(
          List.of(
              new Weights(List.of(0.07, 0.269, 0.544, -0.383, -0.793, -1.672)),
              new Weights(List.of(-0.065, -0.148, 0.965, 0.078, -0.098, -0.916))),
          0.025,
          7.332,
          0.26);

  /** How many of a player's latest games count. */
  public static final int GAMES = 30;

  private static final int SHORTEST_RUN = 3;

  /** The log-likelihood ratio of a move of each kind, in the order of {@link #counts}. */
  public record Weights(List<Double> byKind) {
    public double of(PlayTally game) {
      int[] counts = counts(game);
      return IntStream.range(0, counts.length)
          .mapToDouble(kind -> counts[kind] * byKind.get(kind))
          .sum();
    }
  }

  /** The numbers of a deeply analysed game's moves by kind. Each real choice is of exactly one. */
  public static int[] counts(PlayTally game) {
    DeepTally deep = Objects.requireNonNull(game.deep());
    return new int[] {
      game.easy().agreed(),
      game.hard().agreed(),
      deep.confirmed(),
      deep.equal(),
      deep.slips(),
      deep.mistakes()
    };
  }

  /** The games from one index up to, but not including, another. */
  private record Run(int from, int to) {}

  public boolean flags(List<PlayTally> games) {
    return suspicion(games) > threshold;
  }

  /** The highest log-likelihood ratio of a run of deeply analysed games, and at least 0. */
  public double suspicion(List<PlayTally> games) {
    return screenedRuns(games).stream()
        .map(run -> games.subList(run.from(), run.to()))
        .filter(run -> run.stream().allMatch(game -> game.deep() != null))
        .flatMapToDouble(
            run ->
                engines.stream().mapToDouble(engine -> run.stream().mapToDouble(engine::of).sum()))
        .reduce(0, Math::max);
  }

  /** The indexes of the games whose deep analysis is missing, and could raise the suspicion. */
  public List<Integer> worthDeepAnalysis(List<PlayTally> games) {
    return screenedRuns(games).stream()
        .flatMap(run -> IntStream.range(run.from(), run.to()).boxed())
        .distinct()
        .filter(index -> games.get(index).deep() == null)
        .toList();
  }

  private List<Run> screenedRuns(List<PlayTally> games) {
    List<Run> runs = new ArrayList<>();
    for (int from = 0; from < games.size(); from++) {
      MoveTally moves = MoveTally.NONE;
      for (int to = from + 1; to <= games.size(); to++) {
        moves = moves.plus(games.get(to - 1).easy()).plus(games.get(to - 1).hard());
        if (to - from >= SHORTEST_RUN && moves.loss() < screen * moves.moves()) {
          runs.add(new Run(from, to));
        }
      }
    }
    return runs;
  }
}
