package org.quoridor.matchmaking.tournament.format;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/** Scores a round robin. Ties go by the games between those tied, and then by Sonneborn–Berger. */
public final class RoundRobinScores {
  private RoundRobinScores() {}

  /**
   * Scores everyone who has a result.
   *
   * @param ranked those in the standings. Nobody is tied with anyone else
   */
  public static Map<UUID, Score> of(List<Result> results, Set<UUID> ranked) {
    Map<UUID, List<Result>> games =
        Result.byPlayer(results.stream().filter(Result::decided).toList());
    Function<UUID, List<UUID>> beatenBy =
        player ->
            games.getOrDefault(player, List.of()).stream()
                .filter(game -> game.wonBy(player))
                .map(game -> Objects.requireNonNull(game.opponentOf(player)))
                .toList();
    ToIntFunction<UUID> points = player -> beatenBy.apply(player).size();
    Map<UUID, Score> scores = new HashMap<>();
    games.forEach(
        (player, own) -> {
          List<UUID> beaten = beatenBy.apply(player);
          long amongTied =
              beaten.stream()
                  .filter(
                      other -> ranked.contains(other) && points.applyAsInt(other) == beaten.size())
                  .count();
          scores.put(
              player,
              new Score(
                  beaten.size(),
                  (double) amongTied,
                  beaten.stream().mapToInt(points).sum(),
                  own.size(),
                  beaten.size(),
                  false));
        });
    return scores;
  }
}
