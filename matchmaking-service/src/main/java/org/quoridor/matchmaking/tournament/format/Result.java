package org.quoridor.matchmaking.tournament.format;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The outcome of one pairing.
 *
 * @param round 0 in an arena
 * @param second null for a bye
 * @param winner null if no result stands: the game was aborted or voided, or neither player came
 * @param forfeit a player missed the first move, or no game was started
 */
public record Result(
    int round,
    UUID first,
    @Nullable UUID second,
    int firstRating,
    int secondRating,
    @Nullable UUID winner,
    boolean forfeit) {
  /** Each player's results, in the order given. */
  public static Map<UUID, List<Result>> byPlayer(List<Result> results) {
    Map<UUID, List<Result>> own = new HashMap<>();
    for (Result result : results) {
      Stream.concat(Stream.of(result.first), Stream.ofNullable(result.second))
          .forEach(player -> own.computeIfAbsent(player, any -> new ArrayList<>()).add(result));
    }
    return own;
  }

  boolean bye() {
    return second == null;
  }

  /** A game, or a forfeit, that somebody won. */
  boolean decided() {
    return second != null && winner != null;
  }

  /** A game that was played to a result that stands. */
  boolean played() {
    return decided() && !forfeit;
  }

  boolean wonBy(UUID player) {
    return player.equals(winner);
  }

  @Nullable UUID opponentOf(UUID player) {
    return first.equals(player) ? second : first;
  }
}
