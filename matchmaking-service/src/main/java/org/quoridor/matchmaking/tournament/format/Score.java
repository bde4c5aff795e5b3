package org.quoridor.matchmaking.tournament.format;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;

/**
 * A player's points and tie-breaks.
 *
 * @param tieBreak the performance rating in an arena, the Buchholz score in a Swiss, and in a round
 *     robin the wins against those with the same points
 * @param onStreak their next win in an arena counts double
 */
public record Score(
    int points, double tieBreak, double sonnebornBerger, int games, int wins, boolean onStreak) {
  public static final Score NONE = new Score(0, 0, 0, 0, 0, false);

  /** The best first. */
  public static final Comparator<Score> RANKING =
      Comparator.comparingInt(Score::points)
          .thenComparingDouble(Score::tieBreak)
          .thenComparingDouble(Score::sonnebornBerger)
          .reversed();

  private static final int ARENA_WIN = 2;
  private static final int WINS_FOR_A_STREAK = 2;

  /**
   * One game's performance is the opponent's rating, plus this for a win and less this for a loss.
   */
  private static final int PERFORMANCE_MARGIN = 500;

  /** Takes all the results of an arena, oldest first, and scores everyone who has one. */
  public static Map<UUID, Score> inArena(List<Result> results) {
    return Result.byPlayer(results).entrySet().stream()
        .collect(Collectors.toMap(Map.Entry::getKey, own -> inArena(own.getKey(), own.getValue())));
  }

  /** Takes the player's results, oldest first. */
  public static Score inArena(UUID player, List<Result> results) {
    List<Result> games = results.stream().filter(Result::decided).toList();
    int points = 0;
    int wins = 0;
    int streak = 0;
    int performance = 0;
    for (Result game : games) {
      boolean won = player.equals(game.winner());
      if (won) {
        points += streak >= WINS_FOR_A_STREAK ? 2 * ARENA_WIN : ARENA_WIN;
        wins++;
      }
      streak = won ? streak + 1 : 0;
      performance +=
          (player.equals(game.first()) ? game.secondRating() : game.firstRating())
              + (won ? PERFORMANCE_MARGIN : -PERFORMANCE_MARGIN);
    }
    return new Score(
        points,
        Math.round((float) performance / Math.max(1, games.size())),
        0,
        games.size(),
        wins,
        streak >= WINS_FOR_A_STREAK);
  }
}
