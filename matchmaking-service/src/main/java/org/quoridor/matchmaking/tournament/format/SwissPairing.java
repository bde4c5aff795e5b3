package org.quoridor.matchmaking.tournament.format;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.quoridor.matchmaking.tournament.format.CheapestMatching.Pair;

/**
 * Pairs a Swiss round. It never repeats a pairing or a bye, and leaves as many of the later rounds
 * playable as it can. The bye goes to the lowest scorer who can take it. Beyond that it avoids, in
 * this order: giving a player the same seat three times in a row or three times more than the
 * other, gaps in score, any other wrong seat, and departures from pairing each score group's top
 * half with its bottom half.
 */
public final class SwissPairing {
  private static final int REACH = 24;
  private static final double PER_SQUARED_POINT = 20_000;

  /** By the strength of the seat preference that has to be denied. */
  private static final List<Double> WRONG_SEAT = List.of(0.0, 100.0, 300.0, 1e7);

  /**
   * If none of this many cheapest pairings lets the later rounds be played, any that does is taken.
   */
  private static final int CANDIDATES = 30;

  private final List<Contestant> players;
  private final List<Set<UUID>> met;
  private final int[] seats;

  private SwissPairing(List<Contestant> contestants) {
    players = inPairingOrder(contestants);
    met = players.stream().map(Contestant::opponents).toList();
    seats = players.stream().mapToInt(Contestant::seatPreference).toArray();
  }

  /** The cheapest pairing that has none of the excluded pairs. */
  private record Candidate(List<Pair> pairs, double cost, Set<Pair> excluded) {}

  /**
   * The top board first and any bye last; empty if the players cannot all be paired.
   *
   * @param roundsLeft this round and those after it
   */
  public static Optional<List<Board>> pair(
      List<Contestant> contestants, int roundsLeft, Random random) {
    if (contestants.isEmpty()) {
      return Optional.empty();
    }
    SwissPairing pairing = new SwissPairing(contestants);
    int planned = contestants.size() > RoundPlanner.MAX_PLAYERS ? 1 : roundsLeft;
    for (int rounds = planned; rounds >= 1; rounds--) {
      Optional<List<Pair>> pairs = pairing.firstOf(rounds);
      if (pairs.isPresent()) {
        return Optional.of(pairing.boards(pairs.get(), random));
      }
    }
    return Optional.empty();
  }

  /** A win by forfeit rules out a bye, unless the rounds cannot be played without that bye. */
  private Optional<List<Pair>> firstOf(int rounds) {
    return firstOf(rounds, player -> !player.hadBye() && !player.wonByForfeit())
        .or(() -> firstOf(rounds, player -> !player.hadBye()));
  }

  private Optional<List<Pair>> firstOf(int rounds, Predicate<Contestant> mayHaveBye) {
    Predicate<Pair> allowed = allowed(mayHaveBye);
    if (players.size() % 2 == 0) {
      return cheapestPlayable(rounds, allowed, allowed);
    }
    Comparator<Contestant> due =
        Comparator.comparing(Contestant::wonByForfeit).thenComparingInt(Contestant::points);
    // One player stands for all who are equally due the bye.
    Set<Contestant> groups = new TreeSet<>(due);
    players.stream().filter(mayHaveBye).forEach(groups::add);
    for (Contestant group : groups) {
      Optional<List<Pair>> pairs =
          cheapestPlayable(
              rounds, allowed(mayHaveBye.and(player -> due.compare(player, group) == 0)), allowed);
      if (pairs.isPresent()) {
        return pairs;
      }
    }
    return Optional.empty();
  }

  private Predicate<Pair> allowed(Predicate<Contestant> mayHaveBye) {
    return pair ->
        isBye(pair)
            ? mayHaveBye.test(players.get(pair.low()))
            : !met.get(pair.low()).contains(players.get(pair.high()).id());
  }

  /** The cheapest pairing of this round after which the other rounds can be played too. */
  private Optional<List<Pair>> cheapestPlayable(
      int rounds, Predicate<Pair> now, Predicate<Pair> later) {
    if (rounds == 1) {
      return cheapest(now, Set.of()).map(Candidate::pairs);
    }
    Optional<List<Pair>> planned = RoundPlanner.firstRound(players.size(), rounds, now, later);
    if (planned.isEmpty()) {
      return planned;
    }
    PriorityQueue<Candidate> candidates =
        new PriorityQueue<>(Comparator.comparingDouble(Candidate::cost));
    cheapest(now, Set.of()).ifPresent(candidates::add);
    Set<List<Pair>> tried = new HashSet<>();
    while (!candidates.isEmpty() && tried.size() < CANDIDATES) {
      Candidate next = candidates.remove();
      if (tried.add(next.pairs())) {
        Predicate<Pair> rest = later.and(pair -> !next.pairs().contains(pair));
        if (RoundPlanner.firstRound(players.size(), rounds - 1, rest, rest).isPresent()) {
          return Optional.of(next.pairs());
        }
        for (Pair pair : next.pairs()) {
          Set<Pair> excluded = new HashSet<>(next.excluded());
          excluded.add(pair);
          cheapest(now, excluded).ifPresent(candidates::add);
        }
      }
    }
    return planned;
  }

  private Optional<Candidate> cheapest(Predicate<Pair> allowed, Set<Pair> excluded) {
    CheapestMatching.Costs costs =
        (low, high) -> {
          Pair pair = new Pair(low, high);
          return allowed.test(pair) && !excluded.contains(pair)
              ? cost(pair)
              : CheapestMatching.FORBIDDEN;
        };
    return CheapestMatching.find(players.size(), REACH, costs)
        .map(pairs -> new Candidate(pairs, pairs.stream().mapToDouble(this::cost).sum(), excluded));
  }

  private double cost(Pair pair) {
    int low = pair.low();
    int high = pair.high();
    if (isBye(pair)) {
      // Twice what a pair pays for a place, so that among equals the last has the bye.
      return 2 * Math.min(REACH, high - low);
    }
    int denied =
        seats[low] * seats[high] > 0 ? Math.min(Math.abs(seats[low]), Math.abs(seats[high])) : 0;
    return gap(players.get(low).points() - players.get(high).points())
        + WRONG_SEAT.get(Math.min(denied, Contestant.ABSOLUTE))
        + (high - low);
  }

  private boolean isBye(Pair pair) {
    return pair.high() == players.size();
  }

  private List<Board> boards(List<Pair> pairs, Random random) {
    return pairs.stream()
        .sorted(Comparator.comparing(this::isBye))
        .map(
            pair ->
                isBye(pair)
                    ? new Board(players.get(pair.low()), null)
                    : Board.seating(players.get(pair.low()), players.get(pair.high()), random))
        .toList();
  }

  private static double gap(int points) {
    return PER_SQUARED_POINT * points * points;
  }

  /**
   * By score. Within a score, each of the top half by rating is followed by their counterpart in
   * the bottom half.
   */
  private static List<Contestant> inPairingOrder(List<Contestant> contestants) {
    List<Contestant> ordered = new ArrayList<>();
    contestants.stream()
        .sorted(
            Comparator.comparingInt(Contestant::points)
                .thenComparingInt(Contestant::rating)
                .reversed())
        .collect(Collectors.groupingBy(Contestant::points, LinkedHashMap::new, Collectors.toList()))
        .values()
        .forEach(
            group -> {
              int half = group.size() / 2;
              IntStream.range(0, group.size())
                  .map(place -> place < 2 * half ? place / 2 + place % 2 * half : place)
                  .mapToObj(group::get)
                  .forEach(ordered::add);
            });
    return ordered;
  }
}
