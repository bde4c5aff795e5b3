package org.quoridor.matchmaking.tournament.format;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A player who is to be paired.
 *
 * @param history their pairings so far, oldest first
 */
public record Contestant(UUID id, int points, int rating, List<Result> history) {
  /**
   * From this strength on, denying a {@link #seatPreference} gives a player one seat three times
   * running, or three times more.
   */
  static final int ABSOLUTE = 3;

  boolean hadBye() {
    return history.stream().anyMatch(Result::bye);
  }

  boolean wonByForfeit() {
    return history.stream().anyMatch(result -> result.forfeit() && id.equals(result.winner()));
  }

  Set<UUID> opponents() {
    return history.stream()
        .map(result -> result.opponentOf(id))
        .filter(Objects::nonNull)
        .collect(Collectors.toSet());
  }

  boolean lastMet(Contestant other) {
    return !history.isEmpty() && other.id.equals(history.get(history.size() - 1).opponentOf(id));
  }

  /**
   * Positive if they are due the first seat, and negative for the second. It is 1 to alternate, and
   * 2 to even the count.
   */
  int seatPreference() {
    int[] seats =
        history.stream()
            .filter(result -> !result.bye() && !result.forfeit())
            .mapToInt(result -> id.equals(result.first()) ? 1 : -1)
            .toArray();
    if (seats.length == 0) {
      return 0;
    }
    int balance = IntStream.of(seats).sum();
    int last = seats[seats.length - 1];
    if (Math.abs(balance) >= 2) {
      return -Integer.signum(balance) * (Math.abs(balance) + 2);
    }
    if (seats.length >= 2 && seats[seats.length - 2] == last) {
      return -last * ABSOLUTE;
    }
    return balance == 0 ? -last : -2 * balance;
  }
}
