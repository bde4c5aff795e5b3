package org.quoridor.matchmaking.tournament.format;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/**
 * Scores a Swiss. Rounds that a player did not play count in tie-breaks as article 16 of FIDE's
 * regulations (C.07, 2026) says. A voided or aborted game counts as forfeited by both.
 */
public final class SwissScores {
  private static final double DRAW = 0.5;

  private final Map<UUID, List<Result>> results;
  private final int rounds;
  private final boolean countUnplayed;

  /** What each player is worth as an opponent. */
  private final Map<UUID, Double> adjusted = new HashMap<>();

  private SwissScores(List<Result> all, int rounds, boolean countUnplayed) {
    results = Result.byPlayer(all);
    this.rounds = rounds;
    this.countUnplayed = countUnplayed;
    results.forEach(
        (player, own) ->
            adjusted.put(
                player,
                points(player, own)
                    + (countUnplayed ? DRAW * roundsAfterLeaving(player, own) : 0)));
  }

  /**
   * Scores everyone who has a result.
   *
   * @param rounds those that are complete. A player without a result in one of them was absent.
   * @param countUnplayed false if only games and forfeits count, each by the opponent's points
   */
  public static Map<UUID, Score> of(List<Result> results, int rounds, boolean countUnplayed) {
    SwissScores scores = new SwissScores(results, rounds, countUnplayed);
    return scores.results.entrySet().stream()
        .collect(
            Collectors.toMap(Map.Entry::getKey, own -> scores.score(own.getKey(), own.getValue())));
  }

  private Score score(UUID player, List<Result> own) {
    int points = points(player, own);
    ToDoubleFunction<Result> opponent = result -> opponentsScore(result, player, points);
    double absences = countUnplayed ? absencesAfter(0, own) * byeOpponent(points) : 0;
    List<Result> games = own.stream().filter(Result::decided).toList();
    return new Score(
        points,
        own.stream().mapToDouble(opponent).sum() + absences,
        own.stream().filter(result -> result.wonBy(player)).mapToDouble(opponent).sum(),
        games.size(),
        points(player, games),
        false);
  }

  /** An unplayed round counts as a game against an equal, within limits. */
  private double opponentsScore(Result result, UUID player, int points) {
    UUID opponent = result.opponentOf(player);
    double score =
        opponent == null ? byeOpponent(points) : Objects.requireNonNull(adjusted.get(opponent));
    if (!countUnplayed) {
      return result.decided() ? score : 0;
    }
    return result.played() ? score : Math.min(points, score);
  }

  private double byeOpponent(int points) {
    return Math.min(points, DRAW * rounds);
  }

  /** Absences after the last round that the player played or won. Each counts as a draw. */
  private long roundsAfterLeaving(UUID player, List<Result> own) {
    return absencesAfter(
        own.stream()
            .filter(result -> result.played() || result.wonBy(player))
            .mapToInt(Result::round)
            .max()
            .orElse(0),
        own);
  }

  private long absencesAfter(int round, List<Result> own) {
    return Math.max(0, rounds - round)
        - own.stream().filter(result -> result.round() > round && result.round() <= rounds).count();
  }

  private static int points(UUID player, List<Result> own) {
    return (int) own.stream().filter(result -> result.wonBy(player)).count();
  }
}
