package org.quoridor.game.analysis;

import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jdbi.v3.core.mapper.Nested;
import org.quoridor.platform.api.Client;
import org.quoridor.platform.api.Quota;

/** The reviews that are not ready: whether there is room for another, and whose turn it is. */
record ReviewQueue(List<Pending> reviews) {
  static final Duration LEASE = Duration.ofSeconds(10);
  static final int LONG_GAME_PLIES = 150;

  /** In all, about ten minutes of work for one replica. An address has room for a school class. */
  static final Quota ALL = new Quota(100, 30, 5);

  /** Long games have less room, so that they cannot crowd out ordinary ones. */
  static final Quota LONG = new Quota(10, 3, 2);

  /**
   * A review that is not ready.
   *
   * @param leasedUntil when it was asked for or last served, or when a replica's lease on it ends
   */
  record Pending(UUID game, @Nested Client client, int plies, int movesDone, Instant leasedUntil) {
    /** A lease that is too long was taken before the clock was set back. */
    boolean freeAt(Instant now) {
      return !leasedUntil.isAfter(now) || leasedUntil.isAfter(now.plus(LEASE.multipliedBy(2)));
    }
  }

  /** Why the client cannot have a game of this length reviewed now; empty if it can. */
  Optional<String> refusal(Client client, int plies) {
    return ALL.refusal(clients(review -> true), client, "reviews")
        .or(
            () ->
                LONG.refusal(
                        clients(review -> review.plies() > LONG_GAME_PLIES),
                        client,
                        "reviews of long games")
                    .filter(why -> plies > LONG_GAME_PLIES));
  }

  /**
   * Of the address that has waited longest, the user who has waited longest, and of theirs the
   * review that has.
   */
  Optional<Pending> next(Instant now) {
    return reviews.stream()
        .filter(review -> review.freeAt(now))
        .min(
            byLastTurn(review -> review.client().address())
                .thenComparing(byLastTurn(Pending::client))
                .thenComparing(byLastTurn(Pending::game))
                .thenComparingInt(Pending::movesDone));
  }

  private Comparator<Pending> byLastTurn(Function<Pending, Object> group) {
    Map<Object, Instant> lastTurns =
        reviews.stream()
            .collect(
                Collectors.toMap(
                    group, Pending::leasedUntil, BinaryOperator.maxBy(Comparator.naturalOrder())));
    return Comparator.comparing(
        review -> Objects.requireNonNull(lastTurns.get(group.apply(review))));
  }

  private List<Client> clients(Predicate<Pending> counted) {
    return reviews.stream().filter(counted).map(Pending::client).toList();
  }
}
