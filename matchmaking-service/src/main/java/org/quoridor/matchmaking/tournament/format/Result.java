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
 * @param second null for a bye
 * @param winner null if no result stands: the game was aborted or voided, or neither player came
 */
public record Result(
    UUID first, @Nullable UUID second, int firstRating, int secondRating, @Nullable UUID winner) {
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

  @Nullable UUID opponentOf(UUID player) {
    return first.equals(player) ? second : first;
  }
}
